#include "core/lesson/print/Worksheet.h"

#include "core/drawing/Icons.h"
#include "core/lesson/narration/Narration.h"
#include "core/lesson/print/Paper.h"

#include <QBuffer>
#include <QPdfWriter>

namespace atelier {
namespace {

// In points.
constexpr double left = 48;
constexpr double width = 499;
constexpr double top = 44;
constexpr double bottom = 790;
constexpr double cell = 26;
constexpr double side = cell * Board::defaultSize;
constexpr double pitch = (width - side) / 3;

class Pages {
public:
    Pages(QPdfWriter &writer, Seed seed) : m_writer(writer), m_painter(&writer), m_seed(seed)
    {
        m_painter.setPen(QPen(Qt::black, 0.8));
    }

    void drawSection(const std::vector<Question> &questions, bool solved)
    {
        m_solved = solved;
        startPage();
        drawHeading();
        for (size_t index = 0; index < questions.size(); ++index)
            drawExercise(static_cast<int>(index) + 1, questions[index]);
    }

private:
    void startPage()
    {
        if (m_page++ > 0)
            m_writer.newPage();
        const QRectF foot(left, bottom + 8, width, 14);
        paper::drawLine(m_painter, foot, "Atelier 2048 · " + Worksheet::tr("Seed %1").arg(m_seed), paper::font(9));
        paper::drawLine(m_painter, foot, Worksheet::tr("Page %1").arg(m_page), paper::font(9), Qt::AlignRight);
        m_y = top;
    }

    void drawHeading()
    {
        const QString title = m_solved ? Worksheet::tr("2048: answer key") : Worksheet::tr("2048: work out the moves");
        paper::drawLine(m_painter, {left, m_y, width, 26}, title, paper::font(20, true));
        m_y += 40;
        if (m_solved)
            return;
        const QString blank = QString(38, '_');
        paper::drawLine(m_painter, {left, m_y, width, 16},
                        Worksheet::tr("Name: %1   Class: %2").arg(blank, blank.left(16)), paper::font(11));
        paper::drawLine(
            m_painter, {left, m_y + 26, width, 14},
            Worksheet::tr("Fill in the blank cells. A 0 is an empty cell, and a tile merges only once in a move."),
            paper::font(10));
        m_y += 58;
    }

    void drawExercise(int number, const Question &question)
    {
        constexpr double headroom = 38;
        const double height = headroom + cell * static_cast<double>(question.given.size());
        if (m_y + height > bottom) {
            startPage();
            // A loose page of answers must not be handed out as exercises.
            if (m_solved)
                drawHeading();
        }
        paper::drawLine(m_painter, {left, m_y, width, 16},
                        QString("%1. %2").arg(number).arg(ExerciseGenerator::instruction(question)),
                        paper::font(11, true));
        m_y += headroom;
        paper::drawLine(m_painter, {left, m_y - 16, side, 14}, Worksheet::tr("Given"), paper::font(9));
        drawTiles(left, question.given, true);
        if (question.kind == Question::WholeRow) {
            const Question shift{Question::Shift, question.given};
            drawAnswer(1, StepKind::Shift, shift);
            drawAnswer(2, StepKind::Add, {Question::Add, shift.answer()});
            drawAnswer(3, StepKind::ShiftAgain, question);
        } else if (question.kind == Question::WholeMove) {
            drawAnswer(1, std::nullopt, question);
        } else {
            const bool turn = question.kind == Question::Turn;
            drawAnswer(1,
                       turn                             ? StepKind::Rotate
                       : question.kind == Question::Add ? StepKind::Add
                                                        : StepKind::Shift,
                       question);
        }
        m_y += height - headroom + 18;
    }

    void drawAnswer(int column, std::optional<StepKind> kind, const Question &question)
    {
        const double x = left + column * pitch;
        const QRectF label(x, m_y - 16, pitch - 4, 14);
        if (kind) {
            paper::drawStepLabel(m_painter, label, *kind, Narration::kindName(*kind), 9);
        } else {
            drawIcon(m_painter, nameOf(question.direction), {x, label.top() + 1.5, 11, 11}, Qt::black);
            paper::drawLine(m_painter, label.adjusted(14, 0, side, 0),
                            Narration::tr("Move %1").arg(Narration::directionName(question.direction)),
                            paper::font(9, true));
        }
        const double middle = m_y + cell * static_cast<double>(question.given.size()) / 2;
        drawIcon(m_painter, "next", {x - (pitch - side) / 2 - 6, middle - 6, 12, 12}, Qt::black);
        drawTiles(x, question.answer(), m_solved);
    }

    void drawTiles(double x, const std::vector<Row> &rows, bool filled)
    {
        for (int row = 0; row < static_cast<int>(rows.size()); ++row) {
            for (int column = 0; column < static_cast<int>(rows[row].size()); ++column) {
                const QRectF box(x + column * cell, m_y + row * cell, cell, cell);
                const Tile tile = rows[row][column];
                m_painter.setBrush(filled && tile != 0 ? QBrush(QColor(0xEC, 0xEC, 0xEC)) : QBrush());
                m_painter.drawRect(box);
                if (filled)
                    paper::drawLine(m_painter, box.adjusted(2, 0, -2, 0), QString::number(tile),
                                    paper::font(12, tile != 0), Qt::AlignHCenter);
            }
        }
    }

    QPdfWriter &m_writer;
    QPainter m_painter;
    Seed m_seed;
    bool m_solved = false;
    int m_page = 0;
    double m_y = top;
};

} // namespace

std::vector<Question> Worksheet::questions() const
{
    ExerciseGenerator generator(seed);
    std::vector<Question> list;
    list.reserve(count);
    // Two fifths at each of the first two levels, and the rest at the third.
    for (int index = 0; index < count; ++index)
        list.push_back(generator.next(level > 0 ? level : 1 + index * 5 / count / 2));
    return list;
}

QByteArray Worksheet::toPdf() const
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    {
        QPdfWriter writer(&buffer);
        writer.setPageSize(QPageSize(QPageSize::A4));
        writer.setPageMargins({});
        writer.setResolution(72);
        writer.setCreator("Atelier 2048");
        writer.setTitle(tr("2048: work out the moves"));
        Pages pages(writer, seed);
        pages.drawSection(questions(), false);
        if (answers)
            pages.drawSection(questions(), true);
    }
    return buffer.data();
}

} // namespace atelier
