#pragma once

#include <QDialog>
#include <QDir>

class QTextBrowser;
class QTextDocument;

namespace stirrup {

/// The manual's pages, as they are installed with the studio.
class ManualWindow : public QDialog {
public:
    explicit ManualWindow(QWidget* parent);

    /// Such as "docs/input.md#triggers". With a `word`, it goes on to where that next stands as a field's name.
    void showPage(const QString& page, const QString& word = {});
    bool mentions(const QString& page, const QString& word) const;

private:
    void follow(const QUrl& link);
    void fitPage(QTextDocument& document) const;
    void scrollTo(const QString& anchor, const QString& word);

    QDir folder_;
    QTextBrowser* text_;
    QStringList visited_;
};

} // namespace stirrup
