atelier_feature(atelier_classroom
    SOURCES ClassMarks.cpp
    USES atelier_marking atelier_workshop
)
