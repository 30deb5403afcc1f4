#pragma once

#include "records/draft.h"
#include "ui/toolkit/code_editor.h"
#include "ui/toolkit/panes.h"
#include "ui/workbench/answer_map.h"
#include "ui/workbench/earlier_versions.h"
#include "ui/workbench/number_answers.h"
#include "ui/workbench/own_function.h"
#include "ui/workbench/scene_canvas.h"
#include "ui/workbench/shell.h"

namespace hitbox {

class Column;

/// A file of code, as UTF-8.
struct OpenedCode {
    std::string name;
    std::string source;
    std::string path;                 ///< Empty where there is no file system.
    std::vector<NamedFile> siblings;  ///< Those that were opened with it.
};

/// The editor, the checker's report, and a canvas on which the learner's function stands beside the right one.
class CodeLab {
public:
    explicit CodeLab(Shell& shell) : shell_(shell), canvas_(shell.work().preferences), own_(shell) {}

    /// Starts on the task's draft or, within a lesson, on the page's. The page must outlive its use here.
    void start(const Submission& starter, const Page* page = nullptr);

    /// Makes a file the draft. With a path, it is read again whenever it is saved.
    void openFile(const OpenedCode& code);
    OpenedCode code() const;

    /// Shows other code, such as a solution. The draft stays the learner's own until they edit this.
    void lend(std::string_view source);

    /// Returns to the draft as it was before lend().
    void returnToOwn();

    void require(std::optional<Touching> rule);

    /// The editor in the middle pane and the results in the right one.
    void draw(Ui& ui, const PaneAreas& areas);

    /// Keeps the checks going. draw() calls it, and so must tick().
    bool update(Host& host);
    std::optional<double> tickInterval() const;

    const Submission& submission() const { return submission_; }
    const std::optional<CodeReport>& report() const { return report_; }
    const std::string& source() const { return editor_.text(); }
    const std::string& starter() const { return draft_->starter(); }
    const Game* game() const { return own_.game(); }
    bool takeNewReport() { return std::exchange(reportIsNew_, false); }

    /// The report, for a screen reader. A pause in typing is no request to hear what is still wrong.
    std::string spoken() const;

    /// The other task for which the learner has asked to have this code checked, once.
    const CodeTask* takeWantedTask() { return std::exchange(wantedTask_, nullptr); }

    bool passed() const {
        return report_ && report_->verdict == CodeReport::Verdict::Passes && !checkDue_ && !checking_;
    }

private:
    void show(std::string_view source);
    void replaceDraft(std::string_view source, Version::Source origin);
    VersionShelf shelf() const;
    std::string watchedName() const { return watchedPath_.substr(watchedPath_.rfind('/') + 1); }
    void saveAsFile();
    void checkAtOnce();
    void takeReport();
    void showNumbers(const MovingPair& moving, std::optional<Numbers> given);
    bool watchFile();
    void drawEditor(Ui& ui, const Bounds& area);
    void drawMiddle(Ui& ui, const PaneAreas& areas, bool canvasFitsBeside);
    void drawFileTools(Column& column, bool inMenu);
    void drawEditorTools(Column& column);
    void drawReport(Column& column);
    void drawCanvas(Ui& ui, Bounds area);
    void drawOwnTools(Column& column, bool canvasFitsBeside);
    void drawOwnLines(Ui& ui, const Bounds& area);
    void followFunction();

    Shell& shell_;
    const Page* page_ = nullptr;
    Submission submission_;
    std::optional<Draft> draft_;
    std::optional<std::string> ownBeforeLending_;
    CodeEditor editor_;
    std::string watchedPath_;
    uint64_t watchedStamp_ = 0;

    std::unique_ptr<CodeChecker> checker_;  ///< Made when it is first needed.
    std::optional<double> checkDue_;
    bool checking_ = false;
    bool checksTyping_ = false;  ///< Nothing but typing has asked for the latest check.
    bool reportIsNew_ = false;
    const CodeTask* wantedTask_ = nullptr;
    std::optional<CodeReport> report_;

    History<Scene> history_;
    Staging staging_;
    SceneCanvas canvas_;
    bool canvasInMiddle_ = false;  ///< In the editor's place, for lack of room beside it.
    AnswerMap answers_;
    std::optional<NumberAnswers> numbers_;  ///< In its place, for a task on numbers.

    OwnFunction own_;
    bool wasAskedToCheck_ = false;    ///< By the button, or by opening a file.
    std::optional<bool> wantsLines_;  ///< Until the learner says, they open with the first check that is asked for.
    bool linesAreInSight_ = false;
};

}  // namespace hitbox
