#include "ui/workbench/earlier_versions.h"

#include <ctime>

#include "base/text.h"
#include "scene/shape_text.h"
#include "ui/toolkit/containers.h"
#include "ui/workbench/figure_painter.h"

namespace hitbox {
namespace {

constexpr size_t kPreviewLines = 5;
constexpr double kPreviewLineEms = 1.2;

std::string ageInWords(int64_t time) {
    constexpr size_t kHour = 60;
    constexpr size_t kDay = 24 * kHour;
    const auto minutes = static_cast<size_t>(std::max<int64_t>(0, std::time(nullptr) - time) / 60);
    if (minutes == 0) return tr("Just now");
    if (minutes < kHour) return trn("{} minute ago", "{} minutes ago", minutes);
    if (minutes < kDay) return trn("{} hour ago", "{} hours ago", minutes / kHour);
    return trn("{} day ago", "{} days ago", minutes / kDay);
}

void writePreviewLine(Ui& ui, const Bounds& box, size_t row, std::string_view text, Ink ink) {
    const double y = box.top + ui.em(kPreviewLineEms) * (static_cast<double>(row) + 0.5);
    ui.write(ui.fitted(oneLine(text), FontRole::Code, box.width()), {box.left, y}, FontRole::Code, ink);
}

bool drawVersion(Column& column, const VersionShelf& shelf, const Version& version, size_t place) {
    constexpr std::array kSources{msg("your own"), msg("opened"), msg("from another window"), msg("imported")};
    Ui& ui = column.ui;
    Card card(column, Ink::Canvas, Ink::Border);
    card.caption(ageInWords(version.time), Ink::Text, FontRole::SmallBold);
    card.caption(tr(kSources[static_cast<size_t>(version.source)]));
    const bool chosen = button(card, fmt::format("earlier.{}", place), tr("Bring back"), {.atRight = true});
    const Bounds box = card.take(ui.em(kPreviewLineEms) * kPreviewLines);
    if (box.overlaps(ui.window()) || ui.outliner.active()) shelf.preview(ui, box, version.text);
    return chosen;
}

std::vector<const Version*> versionsOnOffer(const VersionShelf& shelf) {
    std::vector<const Version*> earlier;
    const auto list = shelf.versions.find(shelf.key);
    if (list == shelf.versions.end()) return earlier;
    for (const Version& version : list->second) {
        if (version.text != shelf.current) earlier.push_back(&version);
    }
    return earlier;
}

}  // namespace

void earlierButton(Column& column, const VersionShelf& shelf, const ButtonStyle& style) {
    if (!versionsOnOffer(shelf).empty() && button(column, "earlier", tr("Earlier…"), style))
        column.ui.openDialog("earlier");
}

std::optional<std::string> drawEarlierVersions(Ui& ui, const VersionShelf& shelf) {
    Dialog dialog(ui, "earlier", 38);
    if (!dialog) return std::nullopt;
    const std::vector<const Version*> earlier = versionsOnOffer(shelf);
    dialog.title(tr("Earlier versions"));
    dialog->note(tr("If you bring one back, what you have now is kept here too."));
    std::optional<std::string> chosen;
    for (size_t place = 0; place < earlier.size(); ++place) {
        dialog->gap(0.5);
        if (drawVersion(*dialog, shelf, *earlier[place], place)) chosen = earlier[place]->text;
    }
    if (chosen) ui.closeDialog();
    return chosen;
}

void previewCode(Ui& ui, const Bounds& box, std::string_view code, std::string_view current) {
    const std::vector<std::string_view> lines = split(code, '\n');
    const std::vector<std::string_view> currentLines = split(current, '\n');
    const auto same = static_cast<size_t>(
        std::mismatch(lines.begin(), lines.end(), currentLines.begin(), currentLines.end()).first - lines.begin());
    const size_t lastStart = lines.size() - std::min(lines.size(), kPreviewLines);
    const size_t first = std::min(same == 0 ? 0 : same - 1, lastStart);
    for (size_t index = first; index < std::min(lines.size(), first + kPreviewLines); ++index) {
        writePreviewLine(ui, box, index - first, fmt::format("{:>3}  {}", index + 1, lines[index]),
                         index < same ? Ink::Muted : Ink::Text);
    }
}

void previewScene(Ui& ui, const Bounds& box, const std::string& sceneFile, KeptImages& images) {
    Scene scene;
    try {
        scene = images.read({"versions.json", sceneFile}).scene;
    } catch (const InputError& error) {
        return writePreviewLine(ui, box, 0, error.what(), Ink::Warning);
    }
    const Bounds picture{box.left, box.top, box.left + std::min(ui.em(11), box.width() * 0.4), box.bottom};
    paintThumbnail(ui, scene, picture);
    const Bounds list{picture.right + ui.em(), box.top, box.right, box.bottom};
    const size_t listed = scene.shapes.size() <= kPreviewLines ? scene.shapes.size() : kPreviewLines - 1;
    for (size_t index = 0; index < listed; ++index)
        writePreviewLine(ui, list, index, shapeText(scene.shapes[index]), inkOf(scene, index));
    if (const size_t more = scene.shapes.size() - listed; more > 0)
        writePreviewLine(ui, list, listed, trn("and {} more shape", "and {} more shapes", more), Ink::Muted);
}

}  // namespace hitbox
