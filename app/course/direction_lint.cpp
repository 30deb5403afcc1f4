#include "course/direction_lint.h"

#include "base/message.h"
#include "base/text.h"
#include "course/facts.h"
#include "shapes/parts.h"

namespace hitbox {
namespace {

class DirectionLint {
public:
    explicit DirectionLint(const Page& page)
        : page_(page),
          glossary_(page.game ? Glossary(page.game->start()) : Glossary(page.scene)),
          atTask_(tableauAt(page, turnOfTask(page))) {}

    std::vector<Problem> run() {
        Rehearsal rehearsal(page_);
        for (const Direction& direction : page_.directions) {
            rehearsal.follow(direction);
            line_ = direction.line;
            // The order of a turn's directions does not matter to what is on show.
            const Tableau said = tableauAt(page_, direction.turn);
            const bool beforeAnswer = page_.task && direction.turn <= turnOfTask(page_);
            const bool startsTask = page_.task && direction.turn == turnOfTask(page_);
            const auto& action = direction.action;
            if (const auto* point = std::get_if<PointAt>(&action)) checkPointing(point->word, said.staging);
            if (const auto* reveal = std::get_if<Reveal>(&action); reveal && beforeAnswer) checkHiding(*reveal);
            if (std::holds_alternative<Cue>(action) && missesAContact(rehearsal.tableau()))
                report(tr("the contact that this waits for does not come"));
            const auto* move = std::get_if<Move>(&action);
            if (move && said.staging.hides(move->shape)) reportHidden(move->shape);
            if (!beforeAnswer || (!move && !std::holds_alternative<Adjust>(action))) continue;
            if (startsTask) {
                report(tr("this would break the task, which starts from the page's own shapes and settings"));
            } else if (move) {
                checkMove(*move, rehearsal.tableau().scene);
            } else if (solves(rehearsal.tableau().scene)) {
                report(tr("this setting solves the task, which is for the learner to do"));
            }
        }
        return std::move(problems_);
    }

private:
    void report(std::string cause) { problems_.push_back({page_.file, line_, std::move(cause)}); }
    void reportHidden(size_t shape) {
        report(tr("{} is hidden at this turn; show it first", inQuotes(page_.scene.nameOf(shape))));
    }

    bool missesAContact(const Tableau& tableau) const {
        const std::vector<WorldMove>& moves = tableau.playback.moves;
        return moves.back().kind == WorldMove::Kind::ToContact &&
               perform(page_, tableau.scene, tableau.playback).missedAContact;
    }

    bool solves(Scene scene) const {
        scene.compare = page_.scene.compare;
        return page_.task->kind == TaskKind::Arrange && isMet(page_.task->goal, sceneFacts(scene));
    }

    bool showsVariable(const std::string& name) const {
        const std::vector<SettingInfo>& controls = page_.game->controls;
        return findFact(page_.game->start().watch(), name) != nullptr ||
               std::any_of(controls.begin(), controls.end(), [&](const SettingInfo& info) { return info.key == name; });
    }

    void checkPointing(const std::string& name, const Staging& staging) {
        const Meaning meaning = *glossary_.find(name);
        if (meaning.callout) {
            if (staging.hides(meaning.callout->shape)) reportHidden(meaning.callout->shape);
            return;
        }
        const auto lacks = [&](std::string_view part) {
            report(tr("{} is not on show at this turn; add [show {}]", inQuotes(name), part));
        };
        if (!meaning.word) {
            if (!showsVariable(meaning.variable))
                report(tr("{} is not on show; add it to the game's controls", inQuotes(name)));
            return;
        }
        const Word& word = *meaning.word;
        if (word.check && !staging.checks[*word.check]) return lacks(fmt::format("check {}", *word.check + 1));
        if (page_.game && !staging.shows(Part::Code)) return lacks("code");
        if (!isOnShow(word, staging)) return lacks(kOverlayNames[static_cast<size_t>(*word.overlay)]);
        if (word.focus == kVerdictFocus && !staging.shows(Part::Verdict) && !staging.shows(Part::Code))
            return lacks("verdict");
        for (const size_t shape : {page_.scene.a, page_.scene.b}) {
            if (staging.hides(shape)) reportHidden(shape);
        }
    }

    void checkHiding(const Reveal& reveal) {
        if (reveal.shown) return;
        const Scene& scene = page_.scene;
        const bool hidesPair = reveal.what == Reveal::What::OneShape && atTask_.staging.hides(reveal.index) &&
                               (reveal.index == scene.a || reveal.index == scene.b);
        const bool hidesShading = reveal.what == Reveal::What::ComparedMethod && !atTask_.scene.compare;
        const bool needsScene = page_.task->kind == TaskKind::Arrange || page_.task->kind == TaskKind::Predict;
        if (needsScene && (hidesPair || hidesShading))
            report(tr("this breaks the task: what it hides is not shown again before the task begins"));
    }

    /// The learner may take hold of a shape at any stop, and it is then theirs as it stands.
    void checkMove(const Move& move, Scene scene) {
        const Shape& start = page_.scene.shapes[move.shape].shape;
        const Staging& staging = atTask_.staging;
        for (const Shape& stop : move.stops) {
            scene.shapes[move.shape].shape = stop;
            if (solves(scene)) return report(tr("this move solves the task, which is for the learner to do"));
            if (page_.task->kind != TaskKind::Arrange || !page_.staging.rights.allows(move.shape)) continue;
            if (!haveSameSizes(stop, start) && !staging.rights.resize)
                return report(tr("this move can break the task: a learner who takes over cannot change the size back"));
            if (origin(stop) != origin(start) && !staging.overlays.has(Overlay::Origins))
                return report(
                    tr("this move can break the task: a learner who takes over cannot change the origin back"));
        }
    }

    const Page& page_;
    Glossary glossary_;
    Tableau atTask_;
    std::vector<Problem> problems_;
    int line_ = 0;
};

}  // namespace

std::vector<Problem> lintDirections(const Page& page) {
    return page.directions.empty() ? std::vector<Problem>{} : DirectionLint(page).run();
}

}  // namespace hitbox
