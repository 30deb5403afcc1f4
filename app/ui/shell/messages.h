#pragma once

#include "ui/toolkit/ui.h"

namespace hitbox {

/// Complaints take a strip of the window until dismissed; a notice floats for a few seconds.
class Messages {
public:
    void notify(const std::string& notice);
    void complain(const std::string& complaint);

    void endNotice() { notice_.clear(); }

    /// Faults in a watched course, which stay until its files are mended.
    void setFaults(std::vector<std::string> faults) { faults_ = std::move(faults); }

    /// Warnings about a course, in place of the last ones. They can be dismissed, as the course plays in spite of them.
    void setWarnings(std::vector<std::string> warnings);

    /// Cuts its strip off the top of `area`.
    void draw(Ui& ui, Bounds& area);

    std::optional<double> tickInterval() const;
    bool tick();

    std::vector<std::string> all() const;

private:
    void drawNotice(Ui& ui, const Bounds& bar);

    bool barPointedAt_ = false;
    std::string notice_;
    double noticeEnds_ = 0;
    std::vector<std::string> complaints_;
    std::vector<std::string> faults_;
    std::vector<std::string> warnings_;  ///< Those of the complaints that setWarnings() gave.
};

}  // namespace hitbox
