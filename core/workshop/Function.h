#pragma once

#include <QString>

#include <array>
#include <cstdint>
#include <optional>

namespace atelier::workshop {

/// The lesson's functions, in its order: each needs only earlier ones.
enum class Function : std::uint8_t { Shift, Add, Rotate, Move, Maximum, Place, End, Start };

inline constexpr std::array allFunctions{Function::Shift,   Function::Add,   Function::Rotate, Function::Move,
                                         Function::Maximum, Function::Place, Function::End,    Function::Start};
/// Those that a whole move runs.
inline constexpr std::array moveFunctions{Function::Shift, Function::Add, Function::Rotate, Function::Move};

constexpr int indexOf(Function function)
{
    return static_cast<int>(function);
}

constexpr const char *nameOf(Function function)
{
    return std::array{"decale_zeros",          "addition",    "rotation_matrice", "deplace_tuiles", "maximum",
                      "place_tuile_aleatoire", "verifie_fin", "commence_jeu"}[indexOf(function)];
}

inline std::optional<Function> functionFromName(const QString &name)
{
    for (const Function function : allFunctions) {
        if (name == nameOf(function))
            return function;
    }
    return std::nullopt;
}

constexpr bool takesRow(Function function)
{
    return function == Function::Shift || function == Function::Add;
}

} // namespace atelier::workshop
