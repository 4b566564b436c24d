#include "core/code/Languages.h"

#include <QFileInfo>

#include <algorithm>

namespace atelier {

const std::array<LanguageTraits, 3> &allLanguages()
{
    static const QString quoted = R"("(?:\\.|[^"\\\n])*+"?|'(?:\\.|[^'\\\n])*+'?)";
    static const QString openBracket = R"([{(\[]\s*(//.*)?$)";
    static const std::array<LanguageTraits, 3> languages{{
        {.language = CodeLanguage::Pseudo,
         .name = "pseudo",
         .listing = "pseudo-LANG.txt",
         .lineComment = "//",
         .commentPattern = R"(//[^\n]*)",
         .textPattern = R"("[^"\n]*")",
         .keywords = "function for from down to if then while repeat times return true false not fonction pour allant "
                     "si alors tant que répéter fois renvoyer vrai faux non de(?=\\s\\d) à(?=\\s\\d)"},
        {.language = CodeLanguage::JavaScript,
         .name = "javascript",
         .title = "JavaScript",
         .extension = "js",
         .listing = "game.js",
         .lineComment = "//",
         .commentPattern = R"(//[^\n]*|/\*[\s\S]*?(?:\*/|\z))",
         .textPattern = R"(`(?:\\.|[^`\\])*+`?|)" + quoted,
         .keywords = "break case catch class const continue default delete do else false finally for function if in "
                     "instanceof let new null of return switch this throw true try typeof undefined var while",
         .opensBlock = openBracket,
         .fileStart = "let grille = %1;\n\n",
         .functionFrame = "function %1(%2) {\n%3\n}\n",
         .returnStatement = "return %1;"},
        {.language = CodeLanguage::Python,
         .name = "python",
         .title = "Python",
         .extension = "py",
         .listing = "game.py",
         .lineComment = "#",
         .hasCodingLine = true,
         .commentPattern = R"(#[^\n]*)",
         .textPattern = R"("""[\s\S]*?(?:"""|\z)|'''[\s\S]*?(?:'''|\z)|)" + quoted,
         .keywords = "and as assert break class continue def del elif else except False finally for from global if "
                     "import in is lambda None nonlocal not or pass raise return True try while with yield",
         .opensBlock = R"(^[^#]*:\s*(#.*)?$|)" + openBracket,
         .endsBlock = R"(^\s*(return|break|continue|pass|raise)\b)",
         .fileStart = "import random\n\ngrille = %1\n\n\n",
         .functionFrame = "def %1(%2):\n%3\n",
         .returnStatement = "return %1",
         .globalStatement = "global %1",
         .emptyStatement = "pass"},
    }};
    return languages;
}

const LanguageTraits &traitsOf(CodeLanguage language)
{
    return *std::ranges::find(allLanguages(), language, &LanguageTraits::language);
}

CodeLanguage codeLanguageFromName(const QString &name)
{
    for (const LanguageTraits &traits : allLanguages()) {
        if (traits.name == name)
            return traits.language;
    }
    return CodeLanguage::Pseudo;
}

std::optional<CodeLanguage> languageOfFile(const QString &path)
{
    for (const LanguageTraits &traits : allLanguages()) {
        if (!traits.extension.isEmpty() && QFileInfo(path).suffix().toLower() == traits.extension)
            return traits.language;
    }
    return std::nullopt;
}

} // namespace atelier
