#pragma once

#include "ui/toolkit/code_editor.h"
#include "ui/toolkit/panes.h"
#include "ui/workbench/answer_map.h"
#include "ui/workbench/scene_canvas.h"
#include "ui/workbench/shell.h"

namespace hitbox {

class Column;

inline std::string pageDraftKey(const Course& course, const Page& page) {
    return course.id + "/" + page.id;
}

/// The editor, the checker's report, and a canvas on which the learner's function stands beside the right one.
class CodeLab {
public:
    explicit CodeLab(Shell& shell) : shell_(shell) {}

    /// Starts on the draft saved under `draftKey`, or else on the submission's source.
    void start(const std::string& draftKey, const Submission& starter);

    /// Replaces the code, undoably. With a path, the file is read again whenever it is saved.
    void setSource(std::string_view source, const std::string& path = "");

    /// The same, but the saved draft stays the learner's own until they edit this.
    void showSolution(std::string_view source);
    void require(std::optional<Touching> rule);

    /// The editor in the middle pane and the results in the right one.
    void draw(Ui& ui, const PaneAreas& areas);

    /// Keeps the checks going. draw() calls it, and so must tick().
    bool update(Host& host);
    std::optional<double> tickInterval() const;

    const Submission& submission() const { return submission_; }
    const std::optional<CodeReport>& report() const { return report_; }
    const std::string& source() const { return editor_.buffer.text(); }
    bool passed() const {
        return report_ && report_->verdict == CodeReport::Verdict::Passes && !checkDue_ && !checking_;
    }

private:
    void edited(double delaySeconds);
    void takeReport();
    bool watchFile();
    void drawEditor(Ui& ui, Bounds area, bool besideResults);
    void drawReport(Column& column);
    void drawResults(Ui& ui, Bounds area);

    Shell& shell_;
    std::string draftKey_;
    Submission submission_;
    std::string starter_;
    CodeEditor editor_;
    std::string watchedPath_;
    uint64_t watchedStamp_ = 0;

    std::unique_ptr<CodeChecker> checker_;  ///< Made when it is first needed.
    std::optional<double> checkDue_;
    bool checking_ = false;
    std::optional<CodeReport> report_;

    History<Scene> history_;
    Staging staging_;
    SceneCanvas canvas_;
    AnswerMap answers_;
};

}  // namespace hitbox
