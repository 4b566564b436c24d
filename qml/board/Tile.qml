import Atelier

// One numbered tile, as wide as it is high.
TileFace {
    look: Theme.boardLook
    height: width
}
