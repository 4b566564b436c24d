#pragma once

#include "core/code/Program.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace atelier::workshop {

/// Why code gave no result. It holds no sentence, so that it can be explained in either language.
struct Fault {
    Q_DECLARE_TR_FUNCTIONS(Fault)

public:
    enum class Kind : std::uint8_t {
        Syntax,
        Exception,
        // The code misbehaved, and is not run again.
        Endless,
        Slow,
        Waits,
        Input,
        Recursion,
        Memory,
        Flood,
        Exit,
        Crash,
        // Not the pupil's doing.
        Unsupported,
        Module,
        StandIn,
        Version,
        Steps,
        Stalled,
        NoPython,
        Unconfined,
        NoStart,
        /// `text` is the whole sentence.
        Unreadable,
    };

    Kind kind = Kind::Crash;
    /// In the whole program, counted from 1; 0 if unknown.
    int line = 0;
    /// The engine's own words.
    QString text{};
    /// The pupil's line.
    QString code{};
    /// An index that was out of range, and the length of its list; -1 for the length if there was none.
    int index = 0;
    int length = -1;
    /// The name that was probably meant.
    QString suggestion{};
    /// Where the pupil sees that line.
    Place place{};

    static Fault fromJson(const QJsonObject &object);

    bool misbehaved() const { return kind >= Kind::Endless && kind <= Kind::Crash; }
    /// Valid code that cannot run here.
    bool isOurs() const { return (kind >= Kind::Unsupported && kind <= Kind::Version) || kind == Kind::Stalled; }
    bool tookTooLong() const { return kind >= Kind::Endless && kind <= Kind::Waits; }
    QString explanation() const;
    /// The explanation, after the place if it is known.
    QString located() const;
};

} // namespace atelier::workshop
