#include "app/play/GameKeeper.h"

#include "app/shell/Language.h"

#include <QLocale>

namespace atelier {
namespace {

bool holdsOnlyScores(const QJsonObject &object)
{
    return std::all_of(object.begin(), object.end(), [](const QJsonValue &value) { return value.toInteger(-1) >= 0; });
}

} // namespace

GameKeeper::GameKeeper(GameModel &game, DataFolder &folder, const Settings &settings, Notices &notices)
    : m_game(game), m_settings(settings), m_notices(notices), m_slots(folder), m_earlier(folder),
      m_bestScores(folder, "best-scores.json", holdsOnlyScores)
{
    connect(&game, &GameModel::changed, this, [this] {
        m_slots.save(m_game.saved());
        emit bestChanged();
    });
    language::onChange(this, &GameKeeper::slotsChanged);
}

QList<GameEntry> GameKeeper::others() const
{
    QList<GameEntry> list;
    for (const Slot slot : m_slots.others()) {
        const QString first = slot.example ? tr("Back to the example") : tr("Back to my game");
        const QString further = slot.example ? tr("Example of window %1") : tr("Game of window %1");
        list << GameEntry{slot.fileName(), slot.number == 1 ? first : further.arg(slot.number)};
    }
    return list;
}

QList<GameEntry> GameKeeper::earlier() const
{
    const QLocale locale(language::current());
    QList<GameEntry> list;
    for (const EarlierGames::Summary &game : m_earlier.summaries()) {
        list << GameEntry{game.name, tr("%1×%1 · score %2 · move %3").arg(game.size).arg(game.score).arg(game.moves),
                          locale.toString(game.replaced, "d MMM, HH:mm")};
    }
    return list;
}

void GameKeeper::open(const LaunchOptions &options)
{
    using Wish = LaunchOptions::Wish;
    if (options.wish == Wish::Example) {
        openExample(options.setup);
        return;
    }
    claim(false);
    if (options.wish == Wish::None) {
        resumeOrStart();
    } else if (!resume(options.setup)) {
        claim(true);
        if (!resume(options.setup))
            openExample(options.setup);
    }
}

void GameKeeper::openExample(const Setup &setup)
{
    replace(true, SavedGame::fresh(setup));
}

void GameKeeper::restart(const Setup &setup)
{
    const bool outOfSight = inExample();
    if (replace(false, SavedGame::fresh(setup)) && outOfSight)
        m_notices.inform(tr("Your previous game is kept under “Earlier games”."));
}

void GameKeeper::takeUp(const QString &name)
{
    if (auto game = m_earlier.load(name)) {
        const bool example = game->history.setup().start.has_value();
        replace(example, std::move(*game));
        m_earlier.remove(name);
    } else {
        m_notices.warn(tr("That game is damaged, or another window has taken it."));
    }
    emit slotsChanged();
}

bool GameKeeper::replace(bool example, SavedGame game)
{
    recordScore();
    if (example || inExample())
        claim(example);
    // Loading is also what sets a damaged or newer file aside before it is replaced.
    const auto former = m_slots.load();
    const bool hasMoves = former && !former->history.moves().empty();
    if (hasMoves)
        m_earlier.add(*former);
    show(std::move(game));
    return hasMoves;
}

void GameKeeper::switchTo(const QString &name)
{
    recordScore();
    if (const auto slot = Slot::fromFileName(name); slot && m_slots.claim(*slot))
        resumeOrStart();
    else
        m_notices.warn(tr("That game is open in another window."));
}

void GameKeeper::recordScore()
{
    if (!m_game.saved().countsForBestScore())
        return;
    m_bestScores.raise(bestKey(), static_cast<qint64>(m_game.current().score));
    emit bestChanged();
}

QString GameKeeper::bestKey() const
{
    return QString("%1-%2").arg(m_game.size()).arg(m_game.oddsName());
}

void GameKeeper::claim(bool example)
{
    m_slots.claimFirstFree(example);
    if (!example && m_slots.current().number > 1)
        m_notices.warn(tr("Your game is open in another window. This window has its own, saved apart."));
}

bool GameKeeper::resume(const std::optional<Setup> &variant)
{
    auto game = m_slots.load();
    if (!game)
        return false;
    const Setup &setup = game->history.setup();
    if (variant && (setup.start || setup.size != variant->size || setup.odds != variant->odds))
        return false;
    show(std::move(*game));
    return true;
}

void GameKeeper::resumeOrStart()
{
    if (!resume())
        show(SavedGame::fresh(GameModel::setupFor(m_settings.size, m_settings.odds, freshSeed())));
}

void GameKeeper::show(SavedGame game)
{
    m_game.load(std::move(game));
    emit slotsChanged();
    emit gameReplaced();
}

} // namespace atelier
