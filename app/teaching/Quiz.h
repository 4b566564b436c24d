#pragma once

#include "app/models/EditableGrid.h"
#include "app/teaching/MoveStepper.h"
#include "core/lesson/exercises/Exercise.h"

namespace atelier {

/// Predict, then see: one question, the pupil's answer, and what is wrong with it.
class Quiz : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(atelier::EditableGrid *answer READ answer CONSTANT)
    Q_PROPERTY(bool asking READ asking NOTIFY asked)
    Q_PROPERTY(QString instruction READ instruction NOTIFY asked)
    Q_PROPERTY(QList<double> given READ given NOTIFY asked)
    /// The step that `askNextStep` asked for.
    Q_PROPERTY(int step MEMBER m_step NOTIFY asked)
    Q_PROPERTY(Outcome outcome MEMBER m_outcome NOTIFY judged)
    /// The answer has been found or shown.
    Q_PROPERTY(bool settled READ settled NOTIFY judged)
    Q_PROPERTY(QString feedback READ feedback NOTIFY judged)
    Q_PROPERTY(QList<int> wrongCells MEMBER m_wrongCells NOTIFY judged)

public:
    enum Outcome { Open, Wrong, Right, Revealed };
    Q_ENUM(Outcome)

    explicit Quiz(QObject *parent = nullptr);

    EditableGrid *answer() { return &m_answer; }
    bool asking() const { return m_question.has_value(); }
    QString instruction() const;
    QList<double> given() const;
    bool settled() const { return m_outcome == Right || m_outcome == Revealed; }
    QString feedback() const;

    /// Asks for the next of the stepper's steps that is one to predict, if any is left.
    Q_INVOKABLE void askNextStep(atelier::MoveStepper *stepper);
    /// Asks exercise `index`, from 0, of the series that a seed and a level give.
    Q_INVOKABLE void askExercise(double seed, int level, int index);
    /// Returns whether the answer is right.
    Q_INVOKABLE bool check();
    Q_INVOKABLE void reveal();

signals:
    void asked();
    void judged();

private:
    void ask(const std::optional<Question> &question);
    void conclude(Outcome outcome);

    EditableGrid m_answer;
    std::optional<Question> m_question;
    std::optional<Misconception> m_misconception;
    int m_step = 0;
    Outcome m_outcome = Open;
    QList<int> m_wrongCells;
};

} // namespace atelier
