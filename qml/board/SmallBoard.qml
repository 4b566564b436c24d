import Atelier

BoardPicture {
    look: Theme.boardLook
    height: width
}
