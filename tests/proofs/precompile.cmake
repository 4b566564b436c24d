# The proofs build everything again, with other compilers. Reading Qt's headers once a library saves much of that time.
function(precompile_qt_headers)
    set(core <QCoreApplication> <QJsonArray> <QJsonObject> <QVariant>)
    foreach(library atelier_cli atelier_storage atelier_run atelier_tasks)
        target_precompile_headers(${library} PRIVATE ${core})
    endforeach()
    target_precompile_headers(atelier_ui PRIVATE ${core} <QAbstractListModel> <QQmlEngine>)
endfunction()
cmake_language(DEFER CALL precompile_qt_headers)
