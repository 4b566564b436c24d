#include "core/workshop/Task.h"

#include <QRegularExpression>

namespace atelier::workshop {
namespace {

struct Words {
    const char *goal;
    const char *question;
    const char *idea;
    const char *javaScript;
    const char *python;
};

constexpr std::array<Words, allFunctions.size()> words{{
    {QT_TRANSLATE_NOOP("Task", "Send the zeros of a row to its end, keeping the tiles in order, and return the row."),
     QT_TRANSLATE_NOOP("Task",
                       "When you take a cell out of a list, what happens to the indices of the cells after it?"),
     QT_TRANSLATE_NOOP("Task",
                       "Going from right to left, taking a zero out only moves cells that you have already seen."),
     QT_TRANSLATE_NOOP("Task", "splice(i, 1) takes out the cell at index i, and push adds a value at the end."),
     QT_TRANSLATE_NOOP("Task", "pop(i) takes out the cell at index i, and append adds a value at the end. A range can "
                               "count down, and never reaches its bound.")},
    {QT_TRANSLATE_NOOP("Task", "In a shifted row, merge equal neighbours from the left: the sum goes in the first cell "
                               "and a zero in the second. Return the row, holes included."),
     QT_TRANSLATE_NOOP("Task", "How many pairs of neighbours are there in a row of four cells?"),
     QT_TRANSLATE_NOOP(
         "Task",
         "The zero that a merge leaves keeps a tile from merging twice. Mind the order of the two assignments."),
     QT_TRANSLATE_NOOP("Task", "== compares and = assigns. Braces group several lines under one if."),
     QT_TRANSLATE_NOOP("Task", "== compares and = assigns. range(k) goes from 0 to k − 1.")},
    {QT_TRANSLATE_NOOP("Task", "Return a new grid: grille after a quarter turn clockwise."),
     QT_TRANSLATE_NOOP("Task", "Turn a sheet of paper clockwise. Where does its top row go?"),
     QT_TRANSLATE_NOOP(
         "Task",
         "Write into a second grid, with four rows of its own, or you will overwrite tiles that you have yet to read."),
     QT_TRANSLATE_NOOP("Task",
                       "Each pair of square brackets makes a new array. fill puts the very same one everywhere."),
     QT_TRANSLATE_NOOP(
         "Task",
         "A list comprehension makes a new row each time. Multiplying a list of rows repeats the very same one.")},
    {QT_TRANSLATE_NOOP("Task", "Make a whole move on grille, with no new tile. The direction is 0 for left, 1 for "
                               "down, 2 for right and 3 for up."),
     QT_TRANSLATE_NOOP("Task", "You can already move a row to the left. How can every move become a move to the left?"),
     QT_TRANSLATE_NOOP("Task",
                       "The turns before and after the rows add up to a full turn. Keep what each function returns."),
     QT_TRANSLATE_NOOP(
         "Task",
         "A counter declared with let belongs to its loop. Undeclared, it is shared with the functions that you call."),
     QT_TRANSLATE_NOOP("Task", "A function that gives grille a new value must first declare it global.")},
    {QT_TRANSLATE_NOOP("Task", "Return the largest tile in grille, never less than 2."),
     QT_TRANSLATE_NOOP("Task", "If you were shown the tiles one at a time, what would you have to remember?"),
     QT_TRANSLATE_NOOP("Task", "Set your record once, before both loops, and return it after both."),
     QT_TRANSLATE_NOOP("Task", "for … of visits each row of a grid, or each tile of a row."),
     QT_TRANSLATE_NOOP("Task", "for … in visits each row of a grid, or each tile of a row.")},
    {QT_TRANSLATE_NOOP(
         "Task", "Put a new tile in an empty cell of grille, drawn at random: a 2 four times in five, or else a 4."),
     QT_TRANSLATE_NOOP("Task", "What should happen when the cell that you draw is taken?"),
     QT_TRANSLATE_NOOP("Task", "You cannot know how many draws you will need: that calls for a while loop."),
     QT_TRANSLATE_NOOP("Task", "Math.random() is at least 0 and less than 1. Math.floor rounds down."),
     QT_TRANSLATE_NOOP(
         "Task", "After import random, random.randint includes both its bounds, and random.choice picks from a list.")},
    {QT_TRANSLATE_NOOP("Task", "Return true if no move is left in grille, and false otherwise."),
     QT_TRANSLATE_NOOP("Task", "Which three things can each keep a game alive?"),
     QT_TRANSLATE_NOOP("Task", "One find is enough to answer false. To answer true, you must have looked everywhere."),
     QT_TRANSLATE_NOOP("Task", "return leaves the function at once, even from inside two loops."),
     QT_TRANSLATE_NOOP("Task", "return leaves the function at once. True and False start with a capital.")},
    {QT_TRANSLATE_NOOP("Task", "Start a new game: empty grille, then place two tiles."),
     QT_TRANSLATE_NOOP("Task", "Which of the functions that you have written does half of this work?"),
     QT_TRANSLATE_NOOP(
         "Task", "It is the game’s own grid that must be emptied, and its four rows must stay four different lists."),
     QT_TRANSLATE_NOOP("Task", "Inside a function, let and var make a new variable that hides the outer one."),
     QT_TRANSLATE_NOOP("Task", "A function that gives grille a new value must first declare it global.")},
}};

} // namespace

QString Task::goal() const
{
    return tr(words[indexOf(m_function)].goal);
}

QStringList Task::hints() const
{
    const Words &own = words[indexOf(m_function)];
    return {tr(own.question), tr(own.idea), tr(m_language == Language::Python ? own.python : own.javaScript)};
}

QString Task::skeleton() const
{
    const QString parameter = takesRow(m_function) ? "ligne" : m_function == Function::Move ? "direction" : "";
    const QString head = QString("%1(%2)").arg(nameOf(m_function), parameter);
    const QString note = tr("Your code goes here.");
    if (m_language == Language::JavaScript)
        return QString("function %1 {\n    // %2\n    \n%3}\n")
            .arg(head, note, takesRow(m_function) ? "    return ligne;\n" : "");
    const bool assignsGrid = m_function == Function::Move || m_function == Function::Start;
    return QString("def %1:\n%2    # %3\n    \n%4")
        .arg(head, assignsGrid ? "    global grille\n" : "", note,
             takesRow(m_function) ? "    return ligne\n"
             : assignsGrid        ? ""
                                  : "    pass\n");
}

int Task::positionIn(const QString &text) const
{
    const QString pattern = R"(^[ \t]*\K(?:(?:export )?(?:function|def)\s+%1\b|(?:(?:const|let|var)\s+)?%1\s*=[^=]))";
    return static_cast<int>(
        text.indexOf(QRegularExpression(pattern.arg(nameOf(m_function)), QRegularExpression::MultilineOption)));
}

QString Task::startingText(Language language)
{
    const QString grid = "grille = [\n" + QString("    [0, 0, 0, 0],\n").repeated(4) + ']';
    return (language == Language::Python ? "import random\n\n" + grid + "\n\n\n" : "let " + grid + ";\n\n") +
           Task(Function::Shift, language).skeleton();
}

} // namespace atelier::workshop
