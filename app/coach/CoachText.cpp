#include "app/coach/CoachText.h"

#include <QLocale>

namespace atelier {

QString CoachText::word(Direction direction)
{
    return std::array{tr("left"), tr("down"), tr("right"), tr("up")}[quarterTurns(direction)];
}

QString CoachText::word(coach::Grade grade)
{
    return std::array{tr("Best move"), tr("Good move"), tr("Inaccuracy"), tr("Mistake"),
                      tr("Blunder")}[static_cast<int>(grade)];
}

QString CoachText::percent(double probability)
{
    constexpr double step = 0.001;
    const auto written = [](double share) {
        return tr("%1%").arg(QLocale().toString(qRound(share / step) / 10.0, 'g', 4));
    };
    if (probability > 0 && probability < step)
        return "< " + written(step);
    if (probability < 1 && probability > 1 - step)
        return "> " + written(1 - step);
    return written(probability);
}

} // namespace atelier
