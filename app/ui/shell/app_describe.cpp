// App's account of its last frame, for tests that drive the window. docs/architecture.md lists the keys.
#include <nlohmann/json.hpp>

#include "scene/shape_text.h"
#include "scene/world_scene.h"
#include "ui/shell/app.h"

namespace hitbox {
namespace {

using Json = nlohmann::json;

Json boxJson(const Bounds& box) {
    return {box.left, box.top, box.right, box.bottom};
}

void describeScene(Json& json, const Scene& scene, const Workbench& workbench) {
    const SceneCanvas& canvas = workbench.canvas;
    const auto onScreen = [&](Vec2 point) { return canvas.area().topLeft() + canvas.view().toPixels(point); };
    json["shapes"] = Json::array();
    for (const SceneShape& entry : scene.shapes) {
        const Bounds box = bounds(entry.shape);
        const Vec2 place = onScreen(position(entry.shape));
        json["shapes"].push_back(
            {{"text", shapeText(entry)},
             {"box", boxJson(Bounds::at(onScreen(box.topLeft()), box.size() * canvas.view().zoom))},
             {"origin", {place.x, place.y}}});
        if (entry.picture) json["shapes"].back()["picture"] = entry.picture->image.name();
    }
    json["knobs"] = Json::array();
    for (const Grip& grip : canvas.knobsOnShow()) {
        constexpr std::array kRoles{"corner", "new-corner", "aim", "turn"};
        const std::optional<Grip>& chosen = canvas.chosenKnob();
        const Vec2 place = onScreen(grip.knob.at);
        json["knobs"].push_back(
            {{"shape", grip.shape},
             {"role", kRoles[static_cast<size_t>(grip.knob.role)]},
             {"corner", grip.knob.corner},
             {"at", {place.x, place.y}},
             {"chosen", chosen && chosen->shape == grip.shape && chosen->knob.isSameAs(grip.knob)}});
    }
    json["refusal"] = canvas.refusal();
    json["drawing"] = canvas.pen.has_value();
    json["swing"] = scene.axis.swing;
    json["axis"] = scene.axis.tried ? *scene.axis.tried + 1 : 0;
    json["zoom"] = canvas.view().zoom;
    json["concealed"] = workbench.concealed();
    json["lit"] = static_cast<bool>(workbench.focus());
    json["pointed"] = Json::array();
    for (const Focus& topic : workbench.spotlight().topics) json["pointed"].push_back(topic.topic);
    for (const Callout& callout : workbench.spotlight().callouts)
        json["pointed"].push_back(valuePrefixOf(scene, callout.shape) + (callout.part.empty() ? "" : ".") +
                                  callout.part);
    if (scene.world) {
        json["world"]["playing"] = workbench.world.playing();
        for (const Timeline& timeline : workbench.world.player().timelines())
            json["world"][std::string(nameOf(timeline.method()))] =
                Json::parse(stepAsJson(timeline.world(), timeline.state()));
    }
    if (!scene.hasPair() || scene.world) return;
    json["hit"] = scene.trace().hit;
    json["exactly_touching"] = scene.trace().exactlyTouching;
}

void describeText(Json& json, const Ui& ui) {
    const std::vector<FontRequest> fonts = ui.scale().fonts();
    std::string all;
    std::string prose;
    double smallest = ui.scale().em;
    for (const DrawnText& drawn : ui.texts()) {
        const FontRequest& font = fonts[static_cast<size_t>(drawn.role)];
        all += drawn.text + " ";
        if (font.face != Typeface::Mono) prose += drawn.text + " ";
        smallest = std::min<double>(smallest, font.em);
    }
    json["text"] = {{"all", all}, {"prose", prose}, {"smallest", smallest}};
}

std::string_view taskState(const Player& player) {
    if (!player.page().task) return "none";
    if (player.visit().solved) return "solved";
    return player.taskOpen() ? "open" : "coming";
}

void describeLesson(Json& json, const Player& player) {
    json["page"] = player.page().number;
    json["title"] = player.page().title;
    if (player.plan()) json["plan"] = player.part().title;
    json["turns"] = player.visit().turnsShown;
    json["task"] = taskState(player);
    json["done"] = player.record().done;
    json["shown"] = player.record().pagesOnlyShown();
    json["badges"] = player.record().badges;
}

}  // namespace

std::string App::describe() const {
    Json json{{"view", kViewNames[static_cast<size_t>(current_)]},
              {"dialog", ui_.dialog()},
              {"presenting", ui_.presenting},
              {"em", scale_.em},
              {"messages", messages_.all()},
              {"overflows", ui_.overflows()},
              {"saved", !keeper_.hasChanges()},
              {"steady", ui_.steady()},
              {"controls", Json::object()}};
    json["theme"] = kThemeNames[static_cast<size_t>(ui_.theme())];
    json["reduces_motion"] = ui_.reducesMotion;
    json["size"] = {ui_.window().width(), ui_.window().height()};
    json["asking"] = ui_.askingClass;
    if (ui_.recordsText) describeText(json, ui_);
    for (const Control& control : ui_.controls()) {
        if (control.enabled) json["controls"][control.id] = boxJson(control.box);
        if (ui_.focus() == control.id) json["focus"] = control.id;
        json["roles"].push_back({{"id", control.id},
                                 {"role", kRoleNames[static_cast<size_t>(control.role)]},
                                 {"label", control.label},
                                 {"value", control.value},
                                 {"selected", control.selected},
                                 {"enabled", control.enabled}});
    }
    const ViewSummary summary = currentView() ? currentView()->summary() : ViewSummary{};
    if (currentView() && current_ == ViewKind::Course)
        describeLesson(json, static_cast<const CourseView*>(currentView())->player);
    if (currentView() && current_ == ViewKind::Course && static_cast<const CourseView*>(currentView())->moving())
        json["steady"] = false;
    if (summary.scene) describeScene(json, *summary.scene, *summary.workbench);
    if (summary.game) {
        for (const Fact& fact : summary.game->facts())
            std::visit([&](const auto& value) { json["game"][fact.name] = value; }, fact.value);
    }
    if (summary.codeLab) {
        json["code"]["source"] = summary.codeLab->source();
        if (const auto& report = summary.codeLab->report()) {
            constexpr std::array<std::string_view, 3> kVerdicts{"passes", "fails", "error"};
            json["code"].update({{"verdict", kVerdicts[static_cast<size_t>(report->verdict)]},
                                 {"message", report->message},
                                 {"mistake", report->mistake}});
        }
    }
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace hitbox
