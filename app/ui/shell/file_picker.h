#pragma once

#include "platform/files.h"
#include "ui/toolkit/text_field.h"
#include "ui/workbench/shell.h"

namespace hitbox {

/// The desktop's dialog for opening and saving files.
class FilePicker {
public:
    /// No extension asks for a folder.
    void askToOpen(Ui& ui, std::string_view extension);
    void askToSave(Ui& ui, NamedFile file);

    /// Makes a file's folder the one to start in.
    void startNear(const std::string& path) { folder_ = path.substr(0, std::max<size_t>(1, path.rfind('/'))); }

    /// Saves by itself. Returns a path that was chosen for opening.
    std::optional<std::string> draw(Ui& ui, Shell& shell);

private:
    void begin(Ui& ui, std::string_view extension, const std::string& name);
    void enter(const std::string& folder);
    void drawEntries(Column& column, bool& confirmed);
    std::optional<std::string> confirm(Ui& ui, Shell& shell);

    std::string folder_ = ".";
    std::vector<FolderEntry> entries_;
    std::string extension_;
    std::string name_;
    std::optional<std::string> bytesToSave_;
    std::string warning_;
    std::string mayReplace_;  ///< The existing file that the user has been warned about.
    TextFields fields_;
};

}  // namespace hitbox
