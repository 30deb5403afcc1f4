#pragma once

#include "authoring/manuscript.h"
#include "course/lint.h"

namespace hitbox {

struct ProofMark {
    Problem problem;  ///< Its file is a path in the manuscript, or else the manuscript's name.
    bool isWarning = false;
};

/// What a manuscript reads as, and what check-lessons would say of it. Only a page that has changed is read again.
class Proofs {
public:
    explicit Proofs(std::function<bool(char32_t)> hasGlyph) : hasGlyph_(std::move(hasGlyph)) {}

    void update(const Manuscript& manuscript);

    /// Adds the faults of any translations, until the next change. It reads every page again, so is not for typing.
    void checkTranslations(const Manuscript& manuscript);

    /// For another course, whose files may have the same names.
    void forget();

    const Cast& cast() const { return frame_.cast; }

    /// Faults before warnings, each in the order of the pages.
    const std::vector<ProofMark>& findings() const { return findings_; }
    size_t faultCount() const;

    /// As it last read without a fault. Null if it never has.
    const Page* lastGood(const std::string& path) const;

    /// Whether that is what its text says now.
    bool reads(const std::string& path) const;

    /// A course that can be played, in which only this page is whole: the others have just their titles and their
    /// GOTOs. Requires lastGood().
    Course courseAround(const std::string& path) const;

    /// Changes when any page is read again, or the pages' order or links may have changed.
    uint64_t edition() const { return edition_; }

    /// How many times a page has been read.
    size_t readings() const { return readings_; }

    /// Running a page's code takes time, so it is left to the caller: the next solution or starter of this page that
    /// has yet to be checked. Its report makes a finding at the next update().
    std::optional<Submission> codeToCheck(const std::string& path, bool withPython) const;
    void takeReport(const Submission& submission, CodeReport report);

private:
    struct PageProof {
        SharedText source;
        std::optional<Page> page;
        bool reads = false;
        std::vector<ProofMark> findings;
        std::vector<Submission> unchecked;
    };

    void readCourseKeys(const Manuscript& manuscript);
    void readPageAgain(const std::string& path, PageProof& proof, PictureFolder& folder);
    void lintPage(const std::string& path, PageProof& proof);
    void link(const Manuscript& manuscript);
    PictureOpener opener() const;

    std::function<bool(char32_t)> hasGlyph_;
    std::optional<SharedText> keys_;
    std::map<std::string, SharedText> others_;  ///< The texts that are not pages.
    std::map<std::string, Image> images_;
    std::vector<CoursePicture> pictures_;
    Course frame_;  ///< What course.toml last gave without a fault.
    std::vector<ProofMark> keysFindings_;
    std::map<std::string, PageProof> pages_;
    std::map<std::string, CodeReport> reports_;
    bool hasNewReports_ = false;
    Course outline_;
    std::vector<ProofMark> findings_;
    uint64_t edition_ = 0;
    size_t readings_ = 0;
};

}  // namespace hitbox
