#include "core/workshop/run/Advice.h"

#include <QRegularExpression>

#include <array>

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
    Advice{"Unclosed block",
           QT_TRANSLATE_NOOP("Fault",
                             "The indentation shows that the block opened on this line lacks its closing brace.")},
    Advice{"Unopened block",
           QT_TRANSLATE_NOOP(
               "Fault", "The indentation shows that this closing brace is one too many, or lacks its opening brace.")},
    Advice{"Commas in a for loop",
           QT_TRANSLATE_NOOP("Fault", "The three parts of a for loop are separated by semicolons, not by commas.")},
    Advice{"Markdown fence", QT_TRANSLATE_NOOP("Fault", "This line is a Markdown fence (```), as in code pasted from a "
                                                        "chat or a web page. Remove it, and the one after the code.")},
    Advice{"HTML script tag",
           QT_TRANSLATE_NOOP("Fault", "The <script> tags belong in a web page, not in a file of code. Remove them.")},
    Advice{"Unterminated comment", QT_TRANSLATE_NOOP("Fault", "A comment is opened and never closed.")},
    Advice{"'return' outside", QT_TRANSLATE_NOOP("Fault", "This return is outside any function.")},
    Advice{"Identifier '(.+)' has already been declared", QT_TRANSLATE_NOOP("Fault", "“%1” is declared twice.")},
    Advice{"Python has no '(\\w+)'",
           QT_TRANSLATE_NOOP("Fault", "Python does not use “%1”: a variable is made by giving it a value.")},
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
    Advice{
        "(\\S+) is never called",
        QT_TRANSLATE_NOOP("Fault", "The brackets are missing after “%1”: without them, the function is not called.")},
    Advice{"(?|Property '(.+?)' (?:of object .* is not a function|does not exist)|has no attribute '(.+?)')",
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
    Advice{"scratch space is full", QT_TRANSLATE_NOOP("Fault", "The code writes too much to its files.")},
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

QString pastedCharacter(const QString &text, const QString &code)
{
    const auto holds = [](const QString &where, const char *pattern) {
        return where.contains(QRegularExpression(pattern));
    };
    // The engines name a character that they refuse. A text that ends on a curly quote only looks unterminated.
    if (holds(text, "U\\+(00A0|202F|2009)"))
        return Fault::tr("This line has a no-break space, as in code pasted from a document. Type its spaces again.");
    if (holds(text, "U\\+(00AD|200[B-F]|202[A-E]|2060|FEFF)"))
        return Fault::tr("This line has an invisible character, such as a zero-width space, as in code pasted from a "
                         "web page. Type the line again.");
    if (holds(text, "[‘’“”«»]") || (holds(text, "nterminated string|EOL") && holds(code, "[‘’“”]")))
        return Fault::tr(
            "This line has curly quotes, as in code pasted from a document. Type straight quotes instead.");
    if (holds(text, "[–—−]"))
        return Fault::tr("This line has a long dash, as in code pasted from a document. Type a minus sign instead.");
    return {};
}

} // namespace

QString syntaxAdvice(const Fault &fault)
{
    const QString pasted = pastedCharacter(fault.text, fault.code);
    return pasted.isEmpty() ? advise(syntaxAdvices, fault.text) : pasted;
}

QString exceptionAdvice(const Fault &fault)
{
    if (fault.length > 0)
        return Fault::tr("Index %1 is outside a list whose indices go from 0 to %2.")
            .arg(fault.index)
            .arg(fault.length - 1);
    return fault.length == 0 ? Fault::tr("Index %1 is used on an empty list.").arg(fault.index)
                             : advise(exceptionAdvices, fault.text);
}

} // namespace atelier::workshop
