#include "app/lesson/WorksheetForm.h"

#include "core/lesson/print/Worksheet.h"
#include "core/storage/InputError.h"

namespace atelier {

QString WorksheetForm::save(const QString &path, const QString &keyPath) const
{
    const Worksheet sheet{static_cast<Seed>(seed),   count, level, answers, title, twoVersions, codeCount,
                          CodeLanguage(codeLanguage)};
    return problemOf([&] { sheet.write(path, keyPath); });
}

} // namespace atelier
