#include "course/direction_file.h"

#include "base/message.h"
#include "base/number.h"
#include "base/text.h"
#include "base/typography.h"
#include "course/crowd_page.h"
#include "course/world_page.h"
#include "scene/shape_text.h"
#include "shapes/parts.h"

namespace hitbox {
namespace {

constexpr size_t kMostStops = 32;
constexpr std::array<std::string_view, 4> kCheckNames{"check 1", "check 2", "check 3", "check 4"};
constexpr std::string_view kComparison = "comparison";

/// The parts of `text` around each `word`, in any letter case.
std::vector<std::string> splitAt(std::string_view text, std::string_view word) {
    const std::string lower = lowerCase(text);
    std::vector<std::string> parts;
    for (size_t start = 0; start <= text.size();) {
        const size_t end = std::min(lower.find(word, start), text.size());
        parts.emplace_back(trimmed(text.substr(start, end - start)));
        start = end + word.size();
    }
    return parts;
}

/// Authors mark names here as they do in the dialogue.
std::string bareName(std::string_view name) {
    constexpr std::string_view kMarks = "`*\" \t";
    const size_t start = name.find_first_not_of(kMarks);
    if (start == std::string_view::npos) return "";
    return std::string(name.substr(start, name.find_last_not_of(kMarks) + 1 - start));
}

/// "a, b and c".
std::vector<std::string> namesIn(std::string_view list) {
    std::vector<std::string> names;
    for (const std::string_view item : split(list, ',')) {
        for (const std::string& name : splitAt(item, " and ")) {
            if (!bareName(name).empty()) names.push_back(bareName(name));
        }
    }
    if (names.empty()) throw InputError(tr("this direction names nothing"));
    return names;
}

[[noreturn]] void failWithNames(const std::string& complaint, std::string_view word,
                                const std::vector<std::string>& names) {
    throw InputError(withNameAdvice(complaint, word, std::vector<std::string_view>(names.begin(), names.end())));
}

template <class Choice>
Choice choiceNamed(std::string_view word, std::span<const std::string_view> names) {
    if (const auto index = indexOfName(word, names)) return static_cast<Choice>(*index);
    throw InputError(withNameAdvice(tr("unknown word {}", inQuotes(word)), word, names));
}

bool hasSetting(const GameKind& kind, std::string_view key) {
    return std::any_of(kind.settings.begin(), kind.settings.end(),
                       [&](const SettingInfo& setting) { return setting.key == key; });
}

Vec2 pointWritten(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('(') && text.ends_with(')')) text = text.substr(1, text.size() - 2);
    return parseVector(text, tr("a place"));
}

double swingWritten(const std::string& text) {
    const double degrees = parseCoordinate(replaced(text, "°", ""), "swing");
    if (std::abs(degrees) > kWidestSwing)
        throw InputError(tr("swing must be from {} to {}", -kWidestSwing, kWidestSwing));
    return degrees;
}

std::optional<size_t> axisWritten(const std::string& text, const Scene& scene) {
    const size_t count = scene.hasPair() ? scene.test().axisCount(scene.trace()) : 0;
    if (count == 0) throw InputError(tr("the test for these shapes tries no axes"));
    if (comparableName(text) == "deciding") return std::nullopt;
    const double number = parseNumber(text).value_or(0);
    if (number < 1 || number > static_cast<double>(count) || number != std::floor(number))
        throw InputError(tr(R"(axis must be from 1 to {}, or "deciding")", count));
    return static_cast<size_t>(number) - 1;
}

/// Takes a label in quotes off the front of `text`.
std::optional<std::string> takeLabel(std::string_view& text) {
    if (!text.starts_with('"')) return std::nullopt;
    const size_t end = text.find('"', 1);
    if (end == std::string_view::npos) throw InputError(tr("this label has no closing quote"));
    std::string label(trimmed(text.substr(1, end - 1)));
    if (const std::string fault = nameFault(label); !fault.empty()) throw InputError(fault);
    text = trimmed(text.substr(end + 1));
    return label;
}

}  // namespace

const DirectionReader::Opening& DirectionReader::opening() const {
    if (opening_) return *opening_;
    if (!page_.game) return opening_.emplace(Opening{.glossary = Glossary(page_.scene)});
    const Game game = page_.game->start();
    return opening_.emplace(Opening{game.testedPair(), Glossary(game)});
}

void DirectionReader::readTurns(const std::vector<Turn>& turns, size_t first) {
    for (size_t index = 0; index < turns.size(); ++index) {
        for (const WrittenDirection& written : turns[index].directions) read(written, first + index);
    }
}

void DirectionReader::readForTask(const TomlField& task) {
    for (const TomlField& field : task.itemsOf("directions")) {
        if (page_.format < kFirstDirectedFormat) field.fail(tr("directions need format = 2"));
        const DirectedLine line =
            takeDirections(oneLine(field.text()), {page_.file, field.line()}, verbsFor(page_.scene.world.has_value()));
        if (!line.words.empty()) field.fail(tr(R"(write each direction in brackets, as in "[show triangle]")"));
        for (const WrittenDirection& written : line.directions) read(written, turnOfTask(page_));
    }
}

void DirectionReader::read(const WrittenDirection& written, size_t turn) {
    rehearsal_.goOnTo(turn);
    turn_ = turn;
    line_ = written.line;
    try {
        if (!page_.game && page_.scene.shapes.empty())
            throw InputError(tr("there is nothing to direct: the page has no shapes and no game"));
        if (page_.game && (written.verb == Verb::Move || written.verb == Verb::Set))
            throw InputError(tr("only the learner can change a game; use start_at, or draw on its field"));
        switch (written.verb) {
            case Verb::Show: return readReveals(written.rest, /*shown=*/true);
            case Verb::Hide: return readReveals(written.rest, /*shown=*/false);
            case Verb::Point: return readPoints(written.rest);
            case Verb::Move: return readMove(written.rest);
            case Verb::Set: return readAdjustment(written.rest);
            case Verb::Frame: return readFrame(written.rest);
            case Verb::Draw: return readDrawing(written.rest);
            case Verb::Erase: return readErasing(written.rest);
            case Verb::Play:
            case Verb::Pause:
            case Verb::Step: return readCue(written);
        }
    } catch (const InputError& error) {
        throw InputError(Problem{page_.file, line_, error.problem().cause});
    }
}

void DirectionReader::add(decltype(Direction::action) action) {
    if (page_.directions.size() == kMostDirections)
        throw InputError(
            trn("a page may have {} direction at most", "a page may have {} directions at most", kMostDirections));
    page_.directions.push_back({turn_, line_, std::move(action)});
    rehearsal_.follow(page_.directions.back());
}

size_t DirectionReader::needShape(std::string_view name) const {
    if (const auto shape = findShape(scene(), bareName(name))) return *shape;
    throw InputError(tr("there is no shape called {}; use a, b or a shape's name", inQuotes(name)));
}

Reveal DirectionReader::revealOf(const std::string& name, bool shown) const {
    const Scene& scene = page_.scene;
    const auto need = [&](bool present) {
        if (!present) throw InputError(tr("this page has no {} to show or hide", inQuotes(name)));
    };
    if (scene.world) {
        if (const auto part = indexOfName(name, kWorldPartNames))
            return *part == 0 ? Reveal{Reveal::What::Contacts, 0, shown}
                              : Reveal{Reveal::What::Part, static_cast<size_t>(Part::Code), shown};
        if (const auto shape = findShape(scene, name)) return {Reveal::What::OneShape, *shape, shown};
        throw InputError(withNameAdvice(tr("unknown part {}", inQuotes(name)), name, kWorldPartNames));
    }
    if (const auto part = indexOfName(name, kCrowdPartNames); part && scene.crowd)
        return {Reveal::What::CrowdPart, *part, shown};
    if (const auto overlay = indexOfName(name, kOverlayNames)) {
        need(!scene.crowd);
        const auto wanted = static_cast<Overlay>(*overlay);
        need(scene.hasPair() ? scene.test().offers(wanted) : !page_.game && wanted == Overlay::Origins);
        return {Reveal::What::Overlay, *overlay, shown};
    }
    if (const auto index = indexOfName(name, kPartNames)) {
        const auto part = static_cast<Part>(*index);
        if (part == Part::Throw || part == Part::Plot || part == Part::Cures) need(scene.motion.has_value());
        if (part == Part::Code) need(!scene.crowd);
        if (part == Part::Replay) need(page_.game && page_.game->kind->comparison);
        if (page_.game) need(part == Part::Code || part == Part::Replay);
        return {Reveal::What::Part, *index, shown};
    }
    if (const auto shape = findShape(scene, name)) return {Reveal::What::OneShape, *shape, shown};
    const auto meaning = page_.game ? std::nullopt : opening().glossary.find(name);
    if (meaning && meaning->word && !meaning->callout) {
        if (const auto check = meaning->word->check) return {Reveal::What::Check, *check, shown};
    }
    if (comparableName(name) == kComparison) {
        need(scene.compared() != nullptr);
        return {Reveal::What::ComparedMethod, 0, shown};
    }
    need(!indexOfName(name, kCheckNames));
    std::vector<std::string> names{std::string(kComparison)};
    for (const std::span<const std::string_view> list :
         std::array<std::span<const std::string_view>, 3>{kOverlayNames, kPartNames, kCheckNames})
        names.insert(names.end(), list.begin(), list.end());
    if (scene.crowd) names.insert(names.end(), kCrowdPartNames.begin(), kCrowdPartNames.end());
    for (size_t index = 0; index < scene.shapes.size(); ++index) {
        if (scene.singlesOut(index)) names.push_back(scene.idOf(index));
    }
    failWithNames(tr("unknown part {}", inQuotes(name)), name, names);
}

void DirectionReader::readReveals(std::string_view list, bool shown) {
    for (const std::string& name : namesIn(list)) add(revealOf(name, shown));
}

void DirectionReader::readPoints(std::string_view list) {
    if (const std::string lower = lowerCase(list); lower.starts_with("at ") || lower.starts_with("to "))
        list.remove_prefix(3);
    for (const std::string& name : namesIn(list)) {
        const bool isSetting = page_.game && hasSetting(*page_.game->kind, asValueName(name));
        if (!isSetting && !opening().glossary.find(name))
            failWithNames(tr("unknown part {}", inQuotes(name)), name, opening().glossary.names());
        add(PointAt{name});
    }
}

Shape DirectionReader::stopOf(size_t shape, const Shape& from, std::string_view step) const {
    const std::string lower = lowerCase(step);
    if (lower == "back") return (turn_ > turnOfTask(page_) ? page_.task->solvedScene : page_.scene).shapes[shape].shape;
    if (lower.starts_with("by ")) return limited(moved(from, pointWritten(step.substr(3))));
    if (lower.starts_with("to ")) step.remove_prefix(3);
    if (step.find(':') == std::string_view::npos) return placedAt(from, pointWritten(step));
    const Shape to = parseShape(step).shape;
    if (!areSameKind(from, to)) throw InputError(tr("a move cannot make a shape into another kind"));
    return to;
}

void DirectionReader::readMove(const std::string& text) {
    std::vector<std::string> steps = splitAt(replaced(text, ", then ", " then "), " then ");
    const std::string first = lowerCase(steps.front());
    std::optional<size_t> nameEnd;
    for (const std::string_view word : {" to ", " by ", " back"}) {
        if (const size_t at = first.rfind(word); at != std::string::npos) nameEnd = std::max(at, nameEnd.value_or(0));
    }
    if (!nameEnd) throw InputError(tr("write [move NAME to X, Y], [move NAME by X, Y] or [move NAME back]"));
    if (steps.size() > kMostStops)
        throw InputError(trn("a move may have {} stop at most", "a move may have {} stops at most", kMostStops));
    Move move{needShape(std::string_view(steps.front()).substr(0, *nameEnd))};
    steps.front().erase(0, *nameEnd + 1);
    Shape shape = scene().shapes[move.shape].shape;
    for (const std::string& step : steps) {
        shape = stopOf(move.shape, shape, step);
        move.stops.push_back(shape);
    }
    add(std::move(move));
}

void DirectionReader::readAdjustment(const std::string& text) {
    enum class Key { Touching, Cure, Speed, Fps, LongFrame, Swing, Axis };
    constexpr std::array<std::string_view, 7> kKeys{"touching", "cure", "speed", "fps", "long_frame", "swing", "axis"};
    constexpr std::array<std::string_view, 2> kSwitch{"off", "on"};
    const std::vector<std::string> sides = splitAt(replaced(text, "=", " to "), " to ");
    if (sides.size() != 2) throw InputError(tr("write a setting and its value, as in [set touching to hit]"));
    if (scene().world) return add(Adjust{.world = readWorldChange(scene(), bareName(sides[0]), bareName(sides[1]))});
    if (scene().crowd) {
        if (const auto crowd = directedCrowd(scene(), bareName(sides[0]), bareName(sides[1])))
            return add(Adjust{.crowd = crowd});
    }
    const auto key = choiceNamed<Key>(bareName(sides[0]), kKeys);
    const std::string value = bareName(sides[1]);
    if (key == Key::Touching) return add(Adjust{.touching = choiceNamed<Touching>(value, kTouchingNames)});
    if (key == Key::Swing) return add(Adjust{.axis = AxisChoice{scene().axis.tried, swingWritten(value)}});
    if (key == Key::Axis) return add(Adjust{.axis = AxisChoice{axisWritten(value, scene()), scene().axis.swing}});
    if (!scene().motion) throw InputError(tr("{} needs a [throw] on the page", inQuotes(sides[0])));
    if (key == Key::Cure) return add(Adjust{.cure = choiceNamed<Cure>(value, kCureNames)});

    Throw motion = *scene().motion;
    if (key == Key::LongFrame) {
        motion.longFrame = choiceNamed<bool>(value, kSwitch);
    } else if (key == Key::Speed) {
        motion.velocity = direction(motion.velocity, {0, 1}) * parseCoordinate(value, sides[0]);
    } else {
        motion.framesPerSecond = parseCoordinate(value, sides[0]);
        if (motion.framesPerSecond < kLowestFrameRate || motion.framesPerSecond > kHighestFrameRate)
            throw InputError(tr("fps must be from {} to {}", kLowestFrameRate, kHighestFrameRate));
    }
    add(Adjust{.motion = motion});
}

void DirectionReader::readCue(const WrittenDirection& written) {
    std::string text = replaced(replaced(lowerCase(written.rest), ", then ", ","), " then ", ",");
    if (written.verb == Verb::Pause) {
        if (!text.starts_with("at "))
            throw InputError(tr("write [pause at contact], [pause at start] or [pause at 12]"));
        text.replace(0, 2, "to");
    }
    if (text.empty()) text = written.verb == Verb::Play ? "to end" : "1";
    if (parseNumber(text)) text = "wait " + text;
    Cue cue{.watched = written.verb == Verb::Play};
    for (const std::string_view move : split(text, ',')) cue.moves.push_back(readWorldMove(scene(), move));
    add(std::move(cue));
    checkLengthOf(rehearsal_.tableau().playback.moves, scene());
}

void DirectionReader::readFrame(const std::string& text) {
    if (comparableName(text) == "all") return add(FrameView{});
    if (text.find(':') != std::string::npos) return add(FrameView{bounds(parseShape(text).shape)});
    std::optional<Bounds> area;
    for (const std::string& name : namesIn(text)) {
        const Bounds box = bounds(scene().shapes[needShape(name)].shape);
        area = box.joined(area.value_or(box));
    }
    add(FrameView{area});
}

void DirectionReader::readDrawing(std::string_view text) {
    Drawing drawing{takeLabel(text).value_or("")};
    const std::vector<std::string> parts = splitAt(text, " on ");
    if (parts.size() > 1) drawing.carrier = needShape(parts.back());
    const std::vector<std::string> ends = splitAt(parts.front(), " to ");
    if (ends.size() == 2 && lowerCase(ends[0]).starts_with("from ")) {
        drawing.form = Drawing::Arrow{pointWritten(std::string_view(ends[0]).substr(5)), pointWritten(ends[1])};
    } else if (parts.size() <= 2 && parts.front().find(':') != std::string::npos) {
        const SceneShape entry = parseShape(parts.front());
        drawing.form = entry.shape;
        if (drawing.label.empty()) drawing.label = entry.name;
    } else {
        throw InputError(tr(R"(write [draw "label" SHAPE] or [draw "label" from X, Y to X, Y])"));
    }
    add(std::move(drawing));
}

void DirectionReader::readErasing(std::string_view text) {
    if (text.empty()) return add(Erase{});
    const std::string label = bareName(text);
    std::vector<std::string> labels;
    for (const Drawing& drawing : rehearsal_.tableau().staging.drawings) {
        if (comparableName(drawing.label) == comparableName(label)) return add(Erase{label});
        labels.push_back(drawing.label);
    }
    const std::string complaint = tr("no drawing called {} is on show", inQuotes(label));
    if (labels.empty()) throw InputError(complaint);
    failWithNames(complaint, label, labels);
}

}  // namespace hitbox
