#include "core/workshop/Judge.h"

#include "core/storage/BoardJson.h"
#include "core/storage/Files.h"
#include "core/storage/InputError.h"
#include "core/workshop/Diagnosis.h"
#include "core/workshop/Limits.h"

#include <QRegularExpression>

#include <algorithm>
#include <numeric>

namespace atelier::workshop {
namespace {

Verdict notJudged(Function function, const Fault &reason)
{
    return {.function = function, .status = Status::NotJudged, .fault = reason};
}

void fail(Verdict &verdict, const Evidence &evidence, int index, Symptom symptom)
{
    verdict.status = Status::Fail;
    verdict.symptom = symptom;
    verdict.given = evidence.given(index);
    verdict.fault = evidence.result(index).fault;
    const bool changed = symptom == Symptom::ChangedGrid;
    verdict.expected = changed ? toJson(verdict.given.board) : expectedOf(verdict.function, verdict.given);
    verdict.got = changed ? evidence.result(index).grid : evidence.got(index);
}

/// Shows, as what was expected, a draw that never came.
void failDraws(Verdict &verdict, const Evidence &evidence, Symptom symptom, int cell, Tile tile)
{
    fail(verdict, evidence, 0, symptom);
    Board example;
    example.cells()[cell] = tile;
    verdict.expected = toJson(example);
}

void judgeDraws(Verdict &verdict, const Evidence &evidence)
{
    const auto draws = evidence.drawsByCell();
    const int fours = evidence.drawsOf(4);
    if (const auto *never = std::ranges::find(draws, 0); never != draws.end())
        return failDraws(verdict, evidence, Symptom::CellNeverDrawn, static_cast<int>(never - draws.begin()), 2);
    if (fours == 0 || fours == evidence.count())
        return failDraws(verdict, evidence, Symptom::ValueNeverDrawn, 0, fours == 0 ? 4 : 2);
    // A fair draw passes this chi-squared value, with 15 degrees of freedom, once in five million.
    constexpr double unfair = 60;
    const double mean = std::reduce(draws.begin(), draws.end()) / static_cast<double>(draws.size());
    double spread = 0;
    for (const int count : draws)
        spread += (count - mean) * (count - mean) / mean;
    verdict.unevenCells = spread > unfair;
    verdict.unevenValues = fours * 20 < evidence.count() || fours * 10 > evidence.count() * 3;
}

/// What only all the cases together can show, once each is right.
void judgeAsAWhole(Verdict &verdict, const Evidence &evidence)
{
    if (verdict.function == Function::Place)
        judgeDraws(verdict, evidence);
    const auto cells = [&](int index) {
        Board board = numbersOf(evidence.got(index)).value_or(Board());
        std::ranges::replace(board.cells(), Tile{4}, Tile{2});
        return board;
    };
    if (verdict.function == Function::Start && evidence.always([&](int index) { return cells(index) == cells(0); }))
        fail(verdict, evidence, 0, Symptom::AlwaysTheSame);
    if (verdict.function != Function::Maximum && verdict.function != Function::End)
        return;
    for (int index = 0; index < evidence.count(); ++index) {
        if (evidence.result(index).grid != toJson(evidence.given(index).board))
            return fail(verdict, evidence, index, Symptom::ChangedGrid);
    }
}

const Mistake *diagnose(const Evidence &evidence, const Loaded &loaded)
{
    if (evidence.function() == Function::Start)
        return diagnosis::ofStart(evidence, loaded.withLocalGrid.contains(Function::Start));
    constexpr std::array others{diagnosis::ofShift,   diagnosis::ofAdd,   diagnosis::ofRotate, diagnosis::ofMove,
                                diagnosis::ofMaximum, diagnosis::ofPlace, diagnosis::ofEnd};
    return others[indexOf(evidence.function())](evidence);
}

/// The simplest move that runs a function on the input where it failed.
Case moveReaching(const Verdict &verdict)
{
    Case move = verdict.given;
    std::ranges::copy(std::exchange(move.row, {}), move.board.row(0).begin());
    move.direction = move.direction.value_or(verdict.function == Function::Rotate ? Direction::Down : Direction::Left);
    return move;
}

/// JavaScript accepts these, so they deserve a remark and no more.
int firstNoBreakSpace(const Source &source)
{
    static const QRegularExpression inCode(R"(^[^\n"'`/*]*?[\x{A0}\x{202F}])", QRegularExpression::MultilineOption);
    const QRegularExpressionMatch match = inCode.match(source.text);
    const bool found = source.language == Language::JavaScript && match.hasMatch();
    return found ? static_cast<int>(source.text.left(match.capturedEnd()).count('\n')) + 1 : 0;
}

} // namespace

Verdict Judge::assess(const Call &call, QList<Function> *used)
{
    Results results = m_runner.run(call, casesOf(call.function));
    if (used)
        *used = results.used;
    const Evidence evidence(call.function, std::move(results.each));
    Verdict verdict{.function = call.function, .status = Status::Pass, .caseCount = evidence.count()};
    const Result &last = evidence.result(evidence.count() - 1);
    if (last.fault && last.fault->isOurs()) {
        m_obstacle = m_obstacle.value_or(*last.fault);
        return notJudged(call.function, *last.fault);
    }
    verdict.misbehaved = last.fault && last.fault->misbehaved();
    if (verdict.misbehaved)
        m_stoppedOutput = last.output;
    if (const std::optional<int> index = evidence.firstFailure())
        fail(verdict, evidence, *index, Symptom::WrongResult);
    else
        judgeAsAWhole(verdict, evidence);
    if (verdict.status == Status::Fail && verdict.symptom != Symptom::ChangedGrid)
        verdict.mistake = diagnose(evidence, m_runner.loaded());
    return verdict;
}

Verdict Judge::judge(Function function)
{
    if (!defined().contains(function))
        return {function};
    QList<Function> used;
    Verdict verdict = assess({function, {function}}, &used);
    if (verdict.status != Status::Fail || verdict.misbehaved)
        return verdict;
    // It may count on a correct habit of the pupil's other functions, such as leaving their row untouched.
    Call withOwnHelpers{function, {function}};
    for (const Function helper : std::as_const(used)) {
        if (helper < function && alone(helper).status == Status::Pass)
            withOwnHelpers.own << helper;
    }
    if (withOwnHelpers.own.size() == 1)
        return verdict;
    const Verdict second = assess(withOwnHelpers);
    return second.status == Status::Pass ? second : verdict;
}

const Verdict &Judge::alone(Function function)
{
    std::optional<Verdict> &verdict = m_verdicts[indexOf(function)];
    if (!verdict)
        verdict = judge(function);
    return *verdict;
}

Verdict Judge::together()
{
    Verdict verdict = judgeWholeMove();
    for (const Function function : moveFunctions) {
        if (verdict.status == Status::Missing && alone(function).status == Status::NotJudged)
            verdict = notJudged(Function::Move, alone(function).fault.value_or(Fault()));
        if (verdict.wasRun() && !alone(function).wasRun())
            verdict.supplied << function;
    }
    return verdict;
}

Verdict Judge::judgeWholeMove()
{
    Call call{Function::Move, {}};
    for (const Function function : defined()) {
        if (alone(function).wasRun() && !alone(function).misbehaved)
            call.own << function;
    }
    std::optional<Function> culprit;
    QList<Function> taking;
    for (const Function function : moveFunctions) {
        const Verdict &verdict = alone(function);
        if (verdict.misbehaved) {
            const Case move = moveReaching(verdict);
            return {.status = Status::Fail,
                    .given = move,
                    .expected = expectedOf(Function::Move, move),
                    .fault = verdict.fault,
                    .misbehaved = true,
                    .culprit = function};
        }
        if (verdict.wasRun())
            taking << function;
        if (verdict.status == Status::Fail && !culprit)
            culprit = function;
    }
    if (taking.isEmpty() || taking == QList{Function::Move})
        return alone(Function::Move);

    Verdict verdict = assess(call);
    if (verdict.status != Status::Fail)
        return verdict;
    // A helper's fault can look like any mistake of the move, so only the move's own diagnosis carries over.
    const bool sameAsAlone = culprit == Function::Move && verdict.mistake == alone(Function::Move).mistake;
    verdict.mistake = sameAsAlone ? verdict.mistake : nullptr;
    verdict.culprit = verdict.misbehaved ? std::nullopt : culprit;
    for (const auto &[aid, mistake] :
         {std::pair{"keep-results", &diagnosis::dropsResult}, std::pair{"isolate", &diagnosis::sharedVariable}}) {
        if (!culprit && !verdict.mistake && assess({call.function, call.own, aid}).status == Status::Pass)
            verdict.mistake = mistake;
    }
    return verdict;
}

Report Judge::report() const
{
    const Loaded &loaded = m_runner.loaded();
    Report report{.language = m_runner.source().language, .error = loaded.error ? loaded.error : m_obstacle};
    for (const Function function : allFunctions)
        report.functions[indexOf(function)] = m_verdicts[indexOf(function)].value_or(Verdict{function});
    for (const Fault &problem : loaded.problems) {
        const bool endOfGame = problem.kind == Fault::Kind::Input || problem.kind == Fault::Kind::Exit;
        if (!endOfGame && (!report.error || report.error->line != problem.line))
            report.skipped << problem;
    }
    if (loaded.functions.isEmpty() && (report.error || !report.skipped.isEmpty()))
        report.refuse(report.error ? *report.error : report.skipped.takeFirst());
    report.noBreakSpaceLine = firstNoBreakSpace(m_runner.source());
    return report;
}

Report Judge::fullReport()
{
    const Verdict move = together();
    Report full = report();
    if (!full.cannotRun())
        full.together = move;
    return full;
}

QString Judge::outputFor(const Verdict &verdict, bool together)
{
    QString output = m_runner.loaded().output;
    if (verdict.misbehaved) {
        output += m_stoppedOutput;
    } else if (verdict.wasRun()) {
        const Call call{verdict.function, together ? defined() : QList{verdict.function}};
        output +=
            m_runner.runOne(call, verdict.status == Status::Fail ? verdict.given : exampleOf(call.function)).output;
    }
    return output.left(limits::outputCharacters);
}

Report judgeFile(const QString &path, const Host &host)
{
    Report report{.language = languageOfFile(path)};
    try {
        if (Files::isFolder(path))
            Files::namesIn(path);
        report = Judge(Source::read(path), host).fullReport();
    } catch (const InputError &error) {
        report.refuse({Fault::Kind::Unreadable, 0, error.message()});
    }
    report.file = path;
    return report;
}

} // namespace atelier::workshop
