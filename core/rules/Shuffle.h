#pragma once

#include "core/rules/Random.h"

#include <iterator>

namespace atelier {

/// Unlike `std::shuffle`, it gives the same order with every standard library.
template <class List>
List shuffled(List list, Random &random)
{
    for (auto count = static_cast<int>(std::ssize(list)); count > 1; --count)
        std::swap(list[count - 1], list[random.below(count)]);
    return list;
}

} // namespace atelier
