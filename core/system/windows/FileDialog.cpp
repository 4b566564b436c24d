#include "core/system/FileDialog.h"

#include <QDir>

#include <windows.h>

#include <shobjidl.h>
#include <wrl/client.h>

namespace atelier::system {
namespace {

using Microsoft::WRL::ComPtr;

const wchar_t *wide(const QString &text)
{
    return reinterpret_cast<const wchar_t *>(text.utf16());
}

void setUp(IFileDialog &dialog, const PathQuestion &question)
{
    const bool wantsFolder = question.purpose == PathQuestion::ChooseFolder;
    FILEOPENDIALOGOPTIONS options = 0;
    dialog.GetOptions(&options);
    if (wantsFolder)
        options |= FOS_PICKFOLDERS;
    if (question.purpose == PathQuestion::SaveFile)
        options |= FOS_OVERWRITEPROMPT;
    dialog.SetOptions(options | FOS_FORCEFILESYSTEM | FOS_NOCHANGEDIR);
    dialog.SetTitle(wide(question.title));
    if (ComPtr<IShellItem> folder; SUCCEEDED(SHCreateItemFromParsingName(
            wide(QDir::toNativeSeparators(question.folder)), nullptr, IID_PPV_ARGS(folder.GetAddressOf()))))
        dialog.SetFolder(folder.Get());
    if (wantsFolder)
        return;
    if (!question.suffixes.isEmpty()) {
        const QString patterns = "*." + question.suffixes.join(";*.");
        const COMDLG_FILTERSPEC filter{wide(patterns), wide(patterns)};
        dialog.SetFileTypes(1, &filter);
        dialog.SetDefaultExtension(wide(question.suffixes.first()));
    }
    dialog.SetFileName(wide(question.fileName));
}

} // namespace

bool hasFileDialog(const QString &platformName)
{
    return platformName == "windows";
}

QString askForPath(const PathQuestion &question)
{
    // Qt's platform has started COM on this thread.
    ComPtr<IFileDialog> dialog;
    if (FAILED(
            CoCreateInstance(question.purpose == PathQuestion::SaveFile ? CLSID_FileSaveDialog : CLSID_FileOpenDialog,
                             nullptr, CLSCTX_INPROC_SERVER, IID_PPV_ARGS(dialog.GetAddressOf()))))
        return {};
    setUp(*dialog.Get(), question);
    ComPtr<IShellItem> item;
    wchar_t *chosen = nullptr;
    if (FAILED(dialog->Show(reinterpret_cast<HWND>(question.owner))) ||
        FAILED(dialog->GetResult(item.GetAddressOf())) || FAILED(item->GetDisplayName(SIGDN_FILESYSPATH, &chosen)))
        return {};
    const QString path = QDir::fromNativeSeparators(QString::fromWCharArray(chosen));
    CoTaskMemFree(chosen);
    return path;
}

} // namespace atelier::system
