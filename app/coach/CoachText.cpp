#include "app/coach/CoachText.h"

#include <QLocale>

namespace atelier {

QString CoachText::whyOff(const Board &board)
{
    const auto refusal = coach::refusalOf(board);
    if (!refusal)
        return {};
    switch (*refusal) {
    case coach::Refusal::WrongSize:
        return tr("The coach only plays on 4×4 boards, and this one is %1×%1.").arg(board.size());
    case coach::Refusal::TileTooLarge:
        return tr("The coach only knows tiles up to %1, and this board has a %2.")
            .arg(coach::largestServedTile)
            .arg(board.largest());
    case coach::Refusal::TwoLargestTiles:
        return tr("The coach only knows tiles up to %1, and two %1 tiles could merge into a larger one.")
            .arg(coach::largestServedTile);
    }
    return {};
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
