atelier_feature(atelier_assignments
    SOURCES AssignmentForm.cpp OpenAssignment.cpp
    USES atelier_assignment atelier_classroom
)
