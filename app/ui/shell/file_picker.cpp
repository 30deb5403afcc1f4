#include "ui/shell/file_picker.h"

#include <fmt/core.h>

#include "base/text.h"
#include "checker/languages.h"
#include "ui/toolkit/containers.h"
#include "ui/toolkit/widgets.h"

namespace hitbox {

void FilePicker::begin(Ui& ui, std::string_view extension, const std::string& name) {
    extension_ = extension;
    name_ = name;
    mayReplace_.clear();
    fields_ = {};
    enter(folder_);
    ui.openDialog("files");
    ui.focusOn("files.name", ControlRole::TextField);
}

void FilePicker::askToOpen(Ui& ui, std::string_view extension) {
    bytesToSave_.reset();
    begin(ui, extension, "");
}

void FilePicker::askToSave(Ui& ui, NamedFile file) {
    bytesToSave_ = std::move(file.bytes);
    begin(ui, lowerCase(file.name.substr(std::min(file.name.rfind('.'), file.name.size()))), file.name);
}

void FilePicker::enter(const std::string& folder) {
    try {
        const std::string path = absolutePath(folder);
        entries_ = listFolder(path);
        folder_ = path;
        warning_.clear();
        std::erase_if(entries_, [&](const FolderEntry& entry) {
            const bool fits = lowerCase(entry.name).ends_with(extension_) || isCodeLike(entry.name, extension_);
            // A course may have been handed out as a zip.
            return !entry.isFolder && (extension_.empty() ? !lowerCase(entry.name).ends_with(".zip") : !fits);
        });
        if (path != "/") entries_.insert(entries_.begin(), {"..", true});
    } catch (const InputError& error) {
        warning_ = error.what();
    }
}

void FilePicker::drawEntries(Column& column, bool& confirmed) {
    Ui& ui = column.ui;
    for (size_t index = 0; index < entries_.size(); ++index) {
        const FolderEntry entry = entries_[index];
        const Bounds row = column.take(ui.target(1.6));
        if (!row.grown(0, ui.em(4)).overlaps(ui.window())) continue;
        const Interaction state = ui.interact(
            {.id = fmt::format("files.entry.{}", index), .label = oneLine(entry.name), .selected = entry.name == name_},
            row);
        if (state.hovered || entry.name == name_) ui.fill(row, Ink::Raised, ui.em(0.3));
        const FontRole role = entry.isFolder ? FontRole::SmallBold : FontRole::Small;
        ui.write(ui.fitted(oneLine(entry.name) + (entry.isFolder ? "/" : ""), role, row.width() - ui.em()),
                 {row.left + ui.em(0.4), row.centre().y}, role, entry.isFolder ? Ink::Accent : Ink::Text);
        // The first click of two has entered a folder, and this is another entry in the same place.
        if (!state.clicked || (ui.doubleClicked() && !state.focused)) continue;
        if (entry.isFolder) return enter(folder_ + "/" + entry.name);
        name_ = entry.name;
        confirmed = !bytesToSave_;
    }
}

std::optional<std::string> FilePicker::confirm(Ui& ui, Shell& shell) {
    const std::string name(trimmed(name_));
    std::string path = absolutePath(name.starts_with('/') || name.starts_with('~') ? name : folder_ + "/" + name);
    if (pathKind(path) == PathKind::Folder && !extension_.empty()) {
        name_.clear();
        enter(path);
        return std::nullopt;
    }
    if (!bytesToSave_) {
        if (pathKind(path) == PathKind::Missing) throw InputError({path, 0, tr("there is no such file or folder")});
        ui.closeDialog();
        return path;
    }
    if (!lowerCase(path).ends_with(extension_)) path += extension_;
    if (pathKind(path) != PathKind::Missing && std::exchange(mayReplace_, path) != path)
        throw InputError({path, 0, tr("this file exists. Save again to replace it.")});
    writeFile(path, *bytesToSave_);
    bytesToSave_.reset();
    ui.closeDialog();
    shell.notify(tr("Saved {}", oneLine(path)));
    return std::nullopt;
}

std::optional<std::string> FilePicker::draw(Ui& ui, Shell& shell) {
    Dialog dialog(ui, "files", 34);
    if (!dialog) return std::nullopt;
    const std::string action = bytesToSave_ ? tr("Save") : tr("Open");
    const Message title = bytesToSave_ ? msg("Save a {} file") : msg("Open a {} file");
    dialog.title(extension_.empty() ? tr("Open a folder") : tr(title, extension_));
    const Bounds box = dialog->place({dialog->width() - buttonWidth(ui, action) - ui.em(0.3), controlHeight(ui)});
    const FieldEvent typed =
        fields_.field(ui, {"files.name", ControlRole::TextField, tr("File name"), name_}, box, FontRole::Small);
    if (typed.changed) name_ = typed.text;
    // Another id, so that a double click cannot both raise the warning and answer it.
    bool confirmed =
        button(*dialog, mayReplace_.empty() ? "files.confirm" : "files.replace", action, {.primary = true}) ||
        typed.entered;
    if (!warning_.empty()) dialog->text(warning_, FontRole::Small, Ink::Warning);
    dialog->heading(oneLine(folder_));
    const double top = dialog->y();
    drawEntries(*dialog, confirmed);
    dialog->take(std::max(0.0, top + ui.em(14) - dialog->y()));
    try {
        return confirmed ? confirm(ui, shell) : std::nullopt;
    } catch (const InputError& error) {
        warning_ = error.what();
        return std::nullopt;
    }
}

}  // namespace hitbox
