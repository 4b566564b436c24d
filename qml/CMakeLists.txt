# The QML module "Atelier": the files of this folder, and the C++ types that they use.
set(qml_files Main.qml Theme.qml)
# qml_folder(FOLDER TYPE...): lists FOLDER/TYPE.qml.
macro(qml_folder folder)
    foreach(type ${ARGN})
        list(APPEND qml_files ${folder}/${type}.qml)
    endforeach()
endmacro()

qml_folder(controls ActionButton Badge Caption Card Choice ChoiceField CodeArea DialogLoader Feedback Field FocusRing
    Heading Label ListButton ListPicker Pressable ScrollColumn ScrollList ScrollMark ScrollPane Scrubber SeedField
    Sheet SplitPage TextBox TextPane Tip ToolButton WindowShortcut)

qml_folder(board BoardCell BoardView EdgeArrow MoveKeys SmallBoard Tile TileEntry TileStrip)

qml_folder(shell DropSign FileChooser FileDrop FocusKeeper Header HelpDialog NoticeBar NoticeRoom PageLoader SettingsDialog)

qml_folder(play BoardEditor CoachCard Confetti GameBoard HintArrow MoveBar PaceSlider PlayActions PlayFooter
    PlayPage PlayPanel PlayToolbar RecordCheer RestartDialog ScoreCard SizeField SteppedBoard VerdictDialog)

qml_folder(games AccuracyCard DeleteDialog EmptyState FigureCard GameCard GameGraph GameRows GamesPage GradeMark
    LegendKey MoveVerdict OutcomeBoard ReplayControls ReviewBar ReviewBoard ReviewPage ReviewPanel ReviewSteps
    ReviewStepsPanel ScoresCard StatisticsPane Tag TilesCard TurningPoints)

qml_folder(teaching Arrow CellOverlay CodeLanguageChoice CodeTab CodeView IndexedBoard MappingOverlay PictureDialog
    PredictionTab QuizForm RowOverlay StepCard StepControls StepList StepRepaint TeachingBoard TeachingPanel
    TurnOverlay VariableList)

qml_folder(lesson Activity AliasActivity BoardActivity BugActivity ConsoleActivity ContentsDialog
    DrawsActivity ExerciseActivity GridActivity HeatMap KeysActivity LessonPage LinePicker Meter PageActivity
    PlayActivity Prose QuestionActivity RotationActivity SandboxActivity SceneBar Snippet StepsActivity
    TreeActivity WorksheetDialog)

qml_folder(workshop CodeEditor Comparison ConsentCard FileBar OutputConsole PathRequest PupilGamePane
    QuitGuard StepPanel StepStage TaskPane TaskStrip ValueTiles WorkshopPage WritePane
    ColourField ExportDialog LittlePage PagePreview)

qml_folder(workshop ClueList PuzzleDialog PuzzleLines)

qml_folder(workshop CodeField EditorKeys EditorMenu EditorNote FindBar OwnInputBar VariableCard)

qml_folder(classroom ClassDetail ClassFindings ClassInvitation ClassPane ClassProgress ClassRow ClassTable ClassToolbar
    ListingView MarkCell MistakeList MistakeSlides PupilBar PupilCode PupilDetail PupilNote ReplaceFeedbackDialog
    SameProgramList ScaleDialog ScaleEntry ScaleGrid SideBySideDialog)

qml_folder(assignment AssignmentButton AssignmentCard AssignmentDialog BoardFields BoardInput GeneralFields
    InstructionsDialog QuestionEditor QuestionFields QuestionsDialog RemovableTitle StarterFields)

set_source_files_properties(shell/NoticeRoom.qml Theme.qml PROPERTIES QT_QML_SINGLETON_TYPE TRUE)
if(QT_KNOWN_POLICY_QTP0004)
    qt_policy(SET QTP0004 NEW)
endif()

qt_add_library(atelier_ui STATIC)
# Compiling bindings to C++ would triple the build time.
set_target_properties(atelier_ui PROPERTIES QT_QMLCACHEGEN_ARGUMENTS --only-bytecode)
target_link_libraries(atelier_ui PRIVATE atelier_app PUBLIC Qt6::Quick)
target_include_directories(atelier_ui PUBLIC ${PROJECT_SOURCE_DIR})
qt_add_qml_module(atelier_ui
    URI Atelier
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/qml/Atelier
    DEPENDENCIES QtQuick QtQml.Models
    QML_FILES ${qml_files}
)

# The module holds several folders, and the C++ file of bytes that each QML file becomes. Each is compiled as a group.
set_target_properties(atelier_ui PROPERTIES UNITY_BUILD_MODE GROUP)
get_property(feature_sources GLOBAL PROPERTY atelier_feature_sources)
foreach(source IN LISTS feature_sources)
    string(REGEX REPLACE ".*/([^/]+)/[^/]+$" "\\1" folder ${source})
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
endforeach()
get_target_property(bytecode_files atelier_ui SOURCES)
list(FILTER bytecode_files INCLUDE REGEX "/qmlcache/.*_qml\\.cpp$")
set_source_files_properties(${bytecode_files} PROPERTIES UNITY_GROUP bytecode)
