#include "core/workshop/run/Fault.h"

#include "core/workshop/run/Child.h"
#include "core/workshop/run/Limits.h"

#include <QRegularExpression>

namespace atelier::workshop {
namespace {

struct Advice {
    const char *pattern;
    /// %1 stands for what the pattern captures.
    const char *sentence;
};

constexpr std::array syntaxAdvices{
    Advice{"expected ':'", QT_TRANSLATE_NOOP("Fault", "A colon is missing at the end of this line.")},
    Advice{"Maybe you meant '=='", QT_TRANSLATE_NOOP("Fault", "A single = gives a value; it cannot compare two.")},
    Advice{"expected an indented block",
           QT_TRANSLATE_NOOP("Fault", "After a colon, the next line must be indented further.")},
    Advice{"^TabError", QT_TRANSLATE_NOOP("Fault", "The indentation mixes tabs and spaces.")},
    Advice{"^IndentationError",
           QT_TRANSLATE_NOOP("Fault", "The indentation of this line does not match the lines around it.")},
    Advice{"'(.)' was never closed", QT_TRANSLATE_NOOP("Fault", "The bracket %1 is opened and never closed.")},
    Advice{"(?:unmatched|closing parenthesis) '(.)'",
           QT_TRANSLATE_NOOP("Fault", "The bracket %1 does not close one of its kind.")},
    Advice{"end of input|unexpected EOF",
           QT_TRANSLATE_NOOP("Fault", "The file ends too early: a brace or a bracket is still open.")},
    Advice{"[Uu]nterminated (?:triple-quoted )?(?:string|template)|EOL while",
           QT_TRANSLATE_NOOP("Fault", "A text is opened with a quote and never closed.")},
    Advice{"Unterminated comment", QT_TRANSLATE_NOOP("Fault", "A comment is opened and never closed.")},
    Advice{"'return' outside", QT_TRANSLATE_NOOP("Fault", "This return is outside any function.")},
    Advice{"Identifier '(.+)' has already been declared", QT_TRANSLATE_NOOP("Fault", "“%1” is declared twice.")},
    Advice{"Missing parentheses in call to 'print'", QT_TRANSLATE_NOOP("Fault", "print needs brackets.")},
    Advice{"name '(.+)' is (?:parameter and global|.* global declaration)",
           QT_TRANSLATE_NOOP("Fault", "“%1” is declared global, but the function already has it or has used it.")},
    Advice{"Assigning to rvalue|cannot assign to",
           QT_TRANSLATE_NOOP("Fault", "What stands on the left of = cannot be given a value.")},
    Advice{"", QT_TRANSLATE_NOOP("Fault", "Syntax error: look for a missing or extra bracket, comma or word, on this "
                                          "line or just before it.")},
};

constexpr std::array exceptionAdvices{
    Advice{"^UnboundLocalError.*'(.+)'",
           QT_TRANSLATE_NOOP("Fault", "“%1” is read before it has a value. A variable that a function assigns is "
                                      "local to it, unless it is declared global.")},
    Advice{"^(?|NameError: name '(.+?)'|ReferenceError: (\\S+)) is not defined",
           QT_TRANSLATE_NOOP("Fault", "The name “%1” is unknown here: it is misspelt, or has no value yet.")},
    Advice{"^IndexError", QT_TRANSLATE_NOOP("Fault", "An index is outside its list.")},
    Advice{"Cannot read property '(.+)' of (?:undefined|null)",
           QT_TRANSLATE_NOOP("Fault", "“%1” is read from something that does not exist. Check the indices, and what "
                                      "each function returns.")},
    Advice{"'NoneType'|of (?:undefined|null)|Value is (?:undefined|null)",
           QT_TRANSLATE_NOOP("Fault", "A value is used that does not exist. Check the indices, and what each "
                                      "function returns.")},
    Advice{"(?|Property '(.+?)' of object .* is not a function|has no attribute '(.+?)')",
           QT_TRANSLATE_NOOP("Fault", "This value has nothing called “%1”.")},
    Advice{"is not a function|is not callable",
           QT_TRANSLATE_NOOP("Fault", "Something is called with brackets, but it is not a function.")},
    Advice{"constant variable|read-only property",
           QT_TRANSLATE_NOOP("Fault", "A name declared with const cannot be given another value.")},
    Advice{"(\\w+)\\(\\) (?:missing|takes) ",
           QT_TRANSLATE_NOOP("Fault", "“%1” is not called with as many values as it has parameters.")},
    Advice{"'tuple' object", QT_TRANSLATE_NOOP("Fault", "A tuple cannot be changed, unlike a list.")},
    Advice{"indices must be integers", QT_TRANSLATE_NOOP("Fault", "An index must be a whole number.")},
    Advice{"not subscriptable|not iterable",
           QT_TRANSLATE_NOOP("Fault", "Something is used as a list, but it is not one.")},
    Advice{"unsupported operand|can only concatenate|not supported between",
           QT_TRANSLATE_NOOP("Fault", "An operation mixes values of different kinds, such as a number and a list.")},
    Advice{"not in list", QT_TRANSLATE_NOOP("Fault", "The value looked for is not in the list.")},
    Advice{"^ZeroDivisionError", QT_TRANSLATE_NOOP("Fault", "A number is divided by zero.")},
    Advice{"^(?:FileNotFound|Permission|OS|ConnectionRefused|URL)Error",
           QT_TRANSLATE_NOOP("Fault", "Files, other programs and the network are out of reach here.")},
    Advice{"", QT_TRANSLATE_NOOP("Fault", "The code stopped on an error.")},
};

template <std::size_t Count>
QString advise(const std::array<Advice, Count> &advices, const QString &text)
{
    for (const Advice &advice : advices) {
        const QRegularExpressionMatch match = QRegularExpression(advice.pattern).match(text);
        if (match.hasMatch())
            return QCoreApplication::translate("Fault", advice.sentence).replace("%1", match.captured(1));
    }
    return {};
}

} // namespace

Fault Fault::fromJson(const QJsonObject &object)
{
    static const QStringList names{"syntax", "exception", "endless", "slow",  "waits",       "input",  "recursion",
                                   "memory", "flood",     "exit",    "crash", "unsupported", "module", "steps"};
    constexpr int longestText = 400;
    const qsizetype kind = names.indexOf(object["kind"].toString());
    return {kind < 0 ? Kind::Crash : static_cast<Kind>(kind),
            std::max(0, object["line"].toInt()),
            object["text"].toString().left(longestText),
            {},
            object["index"].toInt(),
            object["length"].toInt(-1)};
}

QString Fault::pastedCharacter() const
{
    const auto holds = [](const QString &where, const char *pattern) {
        return where.contains(QRegularExpression(pattern));
    };
    // The engines name a character that they refuse. A text that ends on a curly quote only looks unterminated.
    if (holds(text, "U\\+(00A0|202F|2009)"))
        return tr("This line has a no-break space, as in code pasted from a document. Type its spaces again.");
    if (holds(text, "[‘’“”«»]") || (holds(text, "nterminated string|EOL") && holds(code, "[‘’“”]")))
        return tr("This line has curly quotes, as in code pasted from a document. Type straight quotes instead.");
    if (holds(text, "[–—−]"))
        return tr("This line has a long dash, as in code pasted from a document. Type a minus sign instead.");
    return {};
}

QString Fault::syntaxAdvice() const
{
    const QString pasted = pastedCharacter();
    return pasted.isEmpty() ? advise(syntaxAdvices, text) : pasted;
}

QString Fault::exceptionAdvice() const
{
    if (length > 0)
        return tr("Index %1 is outside a list whose indices go from 0 to %2.").arg(index).arg(length - 1);
    return length == 0 ? tr("Index %1 is used on an empty list.").arg(index) : advise(exceptionAdvices, text);
}

QString Fault::explanation() const
{
    switch (kind) {
    case Kind::Syntax:
        return QString("%1 (%2)").arg(syntaxAdvice(), text);
    case Kind::Exception:
        return QString("%1 (%2)").arg(exceptionAdvice(), text);
    case Kind::Endless:
        return tr("The code never ends: it was still running when its time was up.");
    case Kind::Slow:
        return tr("The code is too slow: the tests used up their time.");
    case Kind::Waits:
        return tr("The code sleeps or waits instead of answering, so it was stopped.");
    case Kind::Input:
        return tr("The code waits for something to be typed. Nobody types during a test.");
    case Kind::Recursion:
        return tr("The recursion is too deep: a function keeps calling itself.");
    case Kind::Memory:
        return tr("The code needs too much memory: the limit is %1 MB.").arg(limits::memoryBytes >> 20);
    case Kind::Flood:
        return tr("The code prints too much: the limit is %1 KiB of output.").arg(limits::outputCharacters >> 10);
    case Kind::Exit:
        return tr("The code exits the program instead of returning.");
    case Kind::Crash:
        return tr("The code crashed the engine that runs it.");
    case Kind::Unsupported:
        return tr("This is valid JavaScript, but the workshop’s engine does not support its syntax. It is not a "
                  "mistake: write this line another way to run it here.");
    case Kind::Module:
        return tr("The module “%1” is not installed on this computer, so the code that uses it cannot run.").arg(text);
    case Kind::Steps:
        return tr("The recording stops after %1 steps.").arg(limits::steps);
    case Kind::NoPython:
        return tr("Python is not installed. %1 JavaScript works without it.").arg(system::Python::installationAdvice());
    case Kind::Unconfined:
        return tr("Not run: Python cannot be confined here, so this code could reach your files. %1 Or give your "
                  "consent (--trust on the command line).")
            .arg(python().confinementAdvice());
    case Kind::NoStart:
        return tr("The program that runs the code could not start. %1").arg(text).trimmed();
    case Kind::Unreadable:
        break;
    }
    return text;
}

QString Fault::located() const
{
    return place.line > 0 ? tr("%1: %2").arg(place.description(), explanation()) : explanation();
}

} // namespace atelier::workshop
