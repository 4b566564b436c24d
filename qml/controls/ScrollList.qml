import QtQuick
import QtQuick.Templates as T
import Atelier

ListView {
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    keyNavigationEnabled: false
    highlightFollowsCurrentItem: false
    currentIndex: -1
    // Qt 6.4 loses track of a row that is removed while it is being made in the background, so none is. The rows just out
    // of sight, which Tab must find, are made at once instead.
    cacheBuffer: 0
    displayMarginBeginning: Theme.px(100)
    displayMarginEnd: displayMarginBeginning
    T.ScrollBar.vertical: ScrollMark {}
}
