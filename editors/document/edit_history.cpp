#include "editors/document/edit_history.h"

#include <algorithm>
#include <utility>

namespace stirrup {

class EditHistory::Step : public QUndoCommand {
public:
    Step(EditHistory& history, FileSet before, FileSet after, const QString& label, int gesture)
        : QUndoCommand(label), history_(history), before_(std::move(before)), after_(std::move(after)),
          gesture_(gesture) {}

    int id() const override { return gesture_ != 0 ? gesture_ : -1; }
    void undo() override { install(after_, before_); }
    void redo() override { install(before_, after_); }

    bool mergeWith(const QUndoCommand* other) override {
        const auto& later = static_cast<const Step&>(*other);
        before_.insert(later.before_.begin(), later.before_.end());
        for (const auto& [path, file] : later.after_)
            after_[path] = file;
        return true;
    }

    bool touches(const std::set<std::string>& paths) const {
        return std::ranges::any_of(after_, [&](const auto& entry) { return paths.contains(entry.first); });
    }

    /// Null if nothing is left of it.
    std::unique_ptr<Step> without(const std::set<std::string>& paths) const {
        auto rest = std::make_unique<Step>(history_, before_, after_, text(), 0);
        for (FileSet* files : {&rest->before_, &rest->after_})
            std::erase_if(*files, [&](const auto& entry) { return paths.contains(entry.first); });
        return rest->after_.empty() ? nullptr : std::move(rest);
    }

private:
    void install(const FileSet& from, const FileSet& to) {
        if (const bool isFirstTime = std::exchange(isNew_, false); !history_.isRebuilding_)
            history_.install_(from, to, isFirstTime);
    }

    EditHistory& history_;
    FileSet before_;
    FileSet after_;
    int gesture_;
    bool isNew_ = true;
};

void EditHistory::push(FileSet before, FileSet after, const QString& label, int gesture) {
    stack_.push(new Step(*this, std::move(before), std::move(after), label, gesture));
}

void EditHistory::forget(const std::set<std::string>& paths) {
    const auto stepAt = [this](int index) { return static_cast<const Step*>(stack_.command(index)); };
    bool isTouched = false;
    for (int index = 0; index < stack_.index() && !isTouched; ++index)
        isTouched = stepAt(index)->touches(paths);
    if (!isTouched)
        return;

    // A QUndoStack cannot lose a step in its middle, so it is made again.
    std::vector<std::unique_ptr<Step>> steps;
    int done = 0;
    for (int index = 0; index < stack_.count(); ++index) {
        if (auto rest = stepAt(index)->without(index < stack_.index() ? paths : std::set<std::string>())) {
            steps.push_back(std::move(rest));
            done += index < stack_.index() ? 1 : 0;
        }
    }
    isRebuilding_ = true;
    stack_.clear();
    for (std::unique_ptr<Step>& step : steps)
        stack_.push(step.release());
    stack_.setIndex(done);
    isRebuilding_ = false;
}

} // namespace stirrup
