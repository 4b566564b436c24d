#pragma once

#include "core/rules/Game.h"

#include <QCommandLineParser>
#include <QCoreApplication>

namespace atelier::cli {

struct Option {
    QString name;
    /// What the value is called in the help; empty for a flag.
    QString valueName;
    QString description;
};

/// A parsed command line. Everything here throws an InputError for a missing or wrong value.
class Arguments {
    Q_DECLARE_TR_FUNCTIONS(Arguments)

public:
    /// `words` starts with the program's name.
    Arguments(const QList<Option> &options, const QStringList &words);

    // Options that several commands share.
    static Option boardOption();
    static Option boardFileOption();
    static Option seedOption();
    static Option sizeOption();
    static Option oddsOption();
    static Option movesOption();
    static Option jsonOption();

    bool has(const QString &name) const { return m_parser.isSet(name); }
    QStringList positional() const { return m_parser.positionalArguments(); }
    void require(const QString &name) const;
    QString text(const QString &name) const;
    qint64 integer(const QString &name, qint64 lowest, qint64 highest) const;
    /// The index in `choices` of the option's value, in any letter case.
    int choice(const QString &name, const QStringList &choices) const;

    /// From `--board` or `--board-file`.
    std::optional<Board> board() const;
    Board requiredBoard() const;
    Seed seed() const;
    /// Lesson odds unless `--odds` says otherwise.
    Odds odds() const;
    /// 4 unless `--size` says otherwise.
    int size() const;
    std::vector<Direction> moves() const;
    /// From the board, `--size`, `--odds` and `--seed`; `fallback` serves where no seed is given.
    Setup setup(Seed fallback) const;

private:
    QCommandLineParser m_parser;
};

} // namespace atelier::cli
