atelier_feature(atelier_items
    SOURCES BoardBackdrop.cpp BoardLook.cpp BoardPainting.cpp Icon.cpp Paints.cpp RepaintArea.cpp TileFace.cpp
        TileSheet.cpp
    USES atelier_drawing atelier_shell
)
