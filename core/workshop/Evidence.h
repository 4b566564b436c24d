#pragma once

#include "core/workshop/Runner.h"
#include "core/workshop/Verdict.h"

#include <functional>

namespace atelier::workshop {

/// Whether `got` is a right result.
bool isRight(Function function, const Case &given, const QJsonValue &got);

/// The verdict on a single call, which names no mistake.
Verdict verdictOn(Function function, const Case &given, const Result &result);

/// What a function did on its cases: all that a verdict and a diagnosis may rest on.
class Evidence {
public:
    Evidence(Function function, std::vector<Result> results);

    Function function() const { return m_function; }
    /// Fewer than the cases if the code misbehaved.
    int count() const { return static_cast<int>(m_results.size()); }
    const Case &given(int index) const { return casesOf(m_function)[index]; }
    const Result &result(int index) const { return m_results[index]; }
    /// The result, wherever this style of function leaves it.
    const QJsonValue &got(int index) const { return m_got[index]; }
    bool isRightOn(int index) const;
    std::optional<int> firstFailure() const;

    /// Whether every case ran without a fault and satisfies `test`.
    bool always(const std::function<bool(int index)> &test) const;
    bool ever(const std::function<bool(int index)> &test) const;
    /// Whether the function gave exactly what `model` gives, on every case.
    bool behavesLike(const std::function<QJsonValue(const Case &)> &model) const;
    /// How many of the draws on an empty board put a tile in each cell.
    std::array<int, side * side> drawsByCell() const;
    /// How many cases gave a new tile of this value.
    int drawsOf(Tile value) const;

private:
    void read(QJsonValue Result::*place);

    Function m_function;
    std::vector<Result> m_results;
    std::vector<QJsonValue> m_got;
};

} // namespace atelier::workshop
