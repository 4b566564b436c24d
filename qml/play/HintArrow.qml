import Atelier

EdgeArrow {
    direction: App.coach.direction
    color: Theme.gradeColor(Grade.Best)
}
