import QtQuick
import QtQuick.Templates as T
import Atelier

ListView {
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    keyNavigationEnabled: false
    highlightFollowsCurrentItem: false
    currentIndex: -1
    T.ScrollBar.vertical: ScrollMark {}
}
