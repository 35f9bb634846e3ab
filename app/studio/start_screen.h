#pragma once

#include <QDialog>
#include <filesystem>

class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace stirrup {

/// Recent projects, and templates for a new one. Once it is accepted, `chosen` is a project's folder.
class StartScreen : public QDialog {
    Q_OBJECT
public:
    enum class Intent { any, newProject };

    explicit StartScreen(Intent intent, QWidget* parent = nullptr);

    const std::filesystem::path& chosen() const { return chosen_; }

private:
    QLayout* makeRecentColumn();
    QLayout* makeNewColumn();
    void listRecent();
    void openRecent();
    std::filesystem::path newFolder() const;
    QString findProblem() const;
    void validate();
    void create();
    void finish(const std::filesystem::path& folder);

    std::filesystem::path chosen_;
    QListWidget* recent_;
    QLabel* noRecent_;
    QListWidget* templates_;
    QLineEdit* name_;
    QLineEdit* place_;
    QLabel* outcome_;
    QPushButton* create_ = nullptr;
};

} // namespace stirrup
