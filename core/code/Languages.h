#pragma once

#include <QString>

#include <array>
#include <cstdint>
#include <optional>

namespace atelier {

enum class CodeLanguage : std::uint8_t { Pseudo, JavaScript, Python };

/// All that differs from one language to another, apart from the engine that runs it.
struct LanguageTraits {
    CodeLanguage language;
    /// In JSON and in stored settings; never translated.
    QString name;
    // Both are empty if pupils write no file in it.
    QString title{};
    QString extension{};
    /// In resources/listings. `LANG` stands for the language of the interface.
    QString listing;
    QString lineComment;
    /// A comment at the top of a file names its encoding, which is otherwise UTF-8.
    bool hasCodingLine = false;

    // Regular expressions.
    QString commentPattern;
    QString textPattern;
    /// Separated by spaces.
    QString keywords;
    /// A line after which the next is indented further.
    QString opensBlock{};
    /// One after which it is indented less. Empty where a bracket ends the block.
    QString endsBlock{};

    // What a skeleton is made of. A statement that the language does without is empty.
    /// %1 is the empty grid.
    QString fileStart{};
    /// The name, the parameters and the body.
    QString functionFrame{};
    QString returnStatement{};
    QString globalStatement{};
    QString emptyStatement{};
};

const std::array<LanguageTraits, 3> &allLanguages();
const LanguageTraits &traitsOf(CodeLanguage language);
/// Any other name means pseudo-code.
CodeLanguage codeLanguageFromName(const QString &name);
/// From the extension, in any letter case.
std::optional<CodeLanguage> languageOfFile(const QString &path);

} // namespace atelier
