#include "core/workshop/Diagnosis.h"

namespace atelier::workshop::diagnosis {

const Mistake returnsNothing{"returns-nothing", QT_TRANSLATE_NOOP("Mistake", "The function returns nothing.")};
const Mistake sharedRows{
    "shared-rows", QT_TRANSLATE_NOOP("Mistake", "The rows of the new grid are one and the same array: a tile written "
                                                "in one row shows in the others.")};
const Mistake dropsResult{
    "drops-result", QT_TRANSLATE_NOOP("Mistake", "Each function is right alone, but one of them returns a new row and "
                                                 "the move drops that result.")};
const Mistake sharedVariable{
    "shared-variable", QT_TRANSLATE_NOOP("Mistake", "Each function is right alone, but they share a global variable, "
                                                    "such as a loop’s counter: one changes it under the other.")};

bool neverReturns(const Evidence &evidence)
{
    return evidence.behavesLike([](const Case &) { return QJsonValue(); });
}

bool stopsAtIndexFour(const Evidence &evidence)
{
    const auto faultIs = [&](bool atFour) {
        return evidence.ever([&](int index) {
            const std::optional<Fault> &fault = evidence.result(index).fault;
            return fault && (fault->index == side && fault->length == side) == atFour;
        });
    };
    return faultIs(true) && !faultIs(false);
}

} // namespace atelier::workshop::diagnosis
