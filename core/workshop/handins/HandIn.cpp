#include "core/workshop/handins/HandIn.h"

#include "core/storage/Files.h"
#include "core/storage/InputError.h"

#include <algorithm>
#include <array>

namespace atelier::workshop {
namespace {

struct Format {
    bool (*matches)(const QString &path);
    /// Throws an InputError.
    Program (*read)(const QString &path);
};

constexpr std::array formats{
    Format{[](const QString &path) { return languageOfFile(path).has_value(); },
           [](const QString &path) { return Program(Source::read(path)); }},
};

} // namespace

bool HandIn::canRead(const QString &path)
{
    return std::ranges::any_of(formats, [&](const Format &format) { return format.matches(path); });
}

HandIn HandIn::read(const QString &path)
{
    HandIn handIn{.name = Files::displayed(path), .language = languageOfFile(path)};
    try {
        // A folder comes here only if it could not be listed, and this says why.
        if (Files::isFolder(path))
            Files::namesIn(path);
        for (const Format &format : formats) {
            if (format.matches(path))
                handIn.program = format.read(path);
        }
    } catch (const InputError &error) {
        handIn.refusal = error.message();
    }
    return handIn;
}

} // namespace atelier::workshop
