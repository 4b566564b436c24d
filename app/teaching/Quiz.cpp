#include "app/teaching/Quiz.h"

#include "app/models/Rows.h"
#include "app/shell/Language.h"

namespace atelier {

Quiz::Quiz(QObject *parent) : QObject(parent), m_answer(this)
{
    language::onChange(this, [this] {
        emit asked();
        emit judged();
    });
}

QString Quiz::instruction() const
{
    return m_question ? ExerciseGenerator::instruction(*m_question) : QString();
}

QList<double> Quiz::given() const
{
    return m_question ? toNumbers(m_question->given) : QList<double>();
}

QString Quiz::feedback() const
{
    if (m_outcome == Right)
        return tr("That is right.");
    if (m_outcome == Revealed)
        return tr("Here is the answer.");
    if (m_outcome != Wrong)
        return {};
    return m_misconception ? Misconceptions::explain(*m_misconception) : tr("Not yet: look again at the marked cells.");
}

void Quiz::askNextStep(MoveStepper *stepper)
{
    std::optional<Question> question;
    if (stepper && stepper->active() && !stepper->byLine()) {
        for (m_step = stepper->step(); !question && m_step < stepper->stepCount();)
            question = Question::forStep(stepper->trace(), ++m_step);
    }
    ask(question);
}

void Quiz::askExercise(double seed, int level, int index)
{
    ExerciseGenerator generator(static_cast<Seed>(seed));
    Question question;
    for (int count = 0; count <= std::max(0, index); ++count)
        question = generator.next(std::clamp(level, 1, ExerciseGenerator::levelCount));
    ask(question);
}

bool Quiz::check()
{
    if (!m_question)
        return false;
    const QList<double> expected = toNumbers(m_question->answer());
    const QList<double> answered = toNumbers(m_answer.rows());
    m_wrongCells.clear();
    for (int cell = 0; cell < expected.size(); ++cell) {
        if (answered.value(cell) != expected[cell])
            m_wrongCells << cell;
    }
    m_misconception = Misconceptions::find(*m_question, m_answer.rows());
    const bool right = m_wrongCells.isEmpty();
    conclude(right ? Right : Wrong);
    return right;
}

void Quiz::reveal()
{
    if (!m_question)
        return;
    m_answer.reset(m_question->answer());
    conclude(Revealed);
}

void Quiz::ask(const std::optional<Question> &question)
{
    m_question = question;
    if (question)
        m_answer.reset(std::vector<Row>(question->given.size(), Row(question->given.front().size())));
    emit asked();
    conclude(Open);
}

void Quiz::conclude(Outcome outcome)
{
    m_outcome = outcome;
    if (outcome != Wrong)
        m_wrongCells.clear();
    emit judged();
}

} // namespace atelier
