pragma Singleton
import QtQuick

// Where a message can go without covering a board. The page in view says so.
QtObject {
    property Item area: null
}
