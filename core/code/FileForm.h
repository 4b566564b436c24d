#pragma once

#include "core/code/Source.h"

namespace atelier {

/// How a program is laid out in its file: encoding, byte order mark and line ends. Keeping them lets the file mean
/// the same to Python, a browser or another editor.
class FileForm {
public:
    struct Content {
        QByteArray bytes;
        /// The encoding lacks a character of the text, so the bytes are UTF-8 and say so.
        bool converted = false;
    };

    FileForm() = default;
    explicit FileForm(const QByteArray &bytes);

    /// Throws an InputError if `Source::read` would refuse the result.
    Content write(const Source &source) const;

    /// As `decodeText`, but a Python file that is not Unicode is read as its coding line says.
    static QString read(CodeLanguage language, const QByteArray &bytes);

private:
    QByteArray encode(QString text, const QByteArray &encoding, bool marked) const;

    QByteArray m_encoding = "UTF-8";
    bool m_marked = false;
    QString m_lineEnd = "\n";
};

} // namespace atelier
