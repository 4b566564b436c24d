atelier_feature(atelier_items
    SOURCES BoardBackdrop.cpp BoardLook.cpp BoardPainting.cpp BoardPicture.cpp CodeColorizer.cpp Icon.cpp RepaintArea.cpp
        ThemeColors.h TileFace.cpp TileSheet.cpp
    USES atelier_drawing atelier_models atelier_shell
)
