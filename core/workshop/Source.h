#pragma once

#include <QCoreApplication>

#include <optional>

namespace atelier::workshop {

enum class Language : std::uint8_t { JavaScript, Python };

/// The name used by JSON and QML, never translated.
constexpr const char *nameOf(Language language)
{
    return language == Language::Python ? "python" : "javascript";
}

constexpr const char *extensionOf(Language language)
{
    return language == Language::Python ? "py" : "js";
}

/// From the extension, in any letter case.
std::optional<Language> languageOfFile(const QString &path);

/// A pupil's program.
struct Source {
    Q_DECLARE_TR_FUNCTIONS(Source)

public:
    Language language = Language::JavaScript;
    QString text;

    /// Throws an InputError that names the cause but not the file.
    static Source read(const QString &path);
    static void requirePlainText(const QString &text);
    static QString tooLarge();
    static QString wrongExtension();

    /// `number` counts from 1.
    QString line(int number) const { return number > 0 ? text.section('\n', number - 1, number - 1) : QString(); }
    bool operator==(const Source &) const = default;
};

} // namespace atelier::workshop
