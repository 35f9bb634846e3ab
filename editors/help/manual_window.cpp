#include "editors/help/manual_window.h"

#include "editors/widgets/theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDesktopServices>
#include <QLineEdit>
#include <QPointer>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace stirrup {

namespace {

constexpr int widestPicture = 820;

/// Where it is installed, or else in the source tree that the studio was built in.
QDir findManual() {
    const QString programs = QApplication::applicationDirPath();
    const QDir installed(programs + "/../share/doc/stirrup");
    return installed.exists("README.md") ? installed : QDir(programs + "/../..");
}

QString readPage(const QDir& folder, const QString& page) {
    QFile file(folder.filePath(page.section('#', 0, 0)));
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

/// As Markdown's renderers make one of a heading.
QString anchorOf(const QString& heading) {
    static const QRegularExpression punctuation(R"([^\w\- ])");
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

void fitFragment(QTextDocument& document, const QTextFragment& fragment, const QDir& folder) {
    QTextCursor cursor(&document);
    cursor.setPosition(fragment.position());
    cursor.setPosition(fragment.position() + fragment.length(), QTextCursor::KeepAnchor);
    QTextCharFormat format = fragment.charFormat();
    if (format.isImageFormat()) {
        const QString file = folder.filePath(format.toImageFormat().name());
        const QImage picture(file);
        document.addResource(
            QTextDocument::ImageResource, QUrl(format.toImageFormat().name()),
            picture.width() > widestPicture ? picture.scaledToWidth(widestPicture, Qt::SmoothTransformation) : picture);
    } else if (format.isAnchor()) {
        format.setForeground(colors::accent);
        cursor.setCharFormat(format);
    }
}

} // namespace

ManualWindow::ManualWindow(QWidget* parent) : QDialog(parent), folder_(findManual()), text_(new QTextBrowser) {
    setObjectName("manual");
    setWindowTitle(tr("Stirrup Manual"));
    resize(widestPicture + 70, 680);
    text_->setObjectName("manual page");
    text_->setOpenLinks(false);
    connect(text_, &QTextBrowser::anchorClicked, this, &ManualWindow::follow);
    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Find in this page"));
    connect(search, &QLineEdit::returnPressed, this, [=, this] {
        if (text_->find(search->text()))
            return;
        text_->moveCursor(QTextCursor::Start);
        text_->find(search->text());
    });
    auto* bar = new QHBoxLayout;
    bar->addWidget(textButton("back", tr("Back"), [this] {
        if (visited_.size() < 2)
            return;
        visited_.removeLast();
        showPage(visited_.takeLast());
    }));
    bar->addWidget(textButton({}, tr("Contents"), [this] { showPage("README.md#manual"); }));
    bar->addWidget(search, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(bar);
    layout->addWidget(text_, 1);
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setAutoDefault(false);
    text_->setFocus();
}

bool ManualWindow::mentions(const QString& page, const QString& word) const {
    return readPage(folder_, page).contains('`' + word + '`');
}

void ManualWindow::showPage(const QString& page, const QString& word) {
    visited_ << page;
    text_->setProperty("page", page);
    show();
    raise();
    activateWindow();
    const QString markdown = readPage(folder_, page);
    if (markdown.isEmpty())
        return text_->setPlainText(tr("The manual is not installed with this studio: %1 is missing.")
                                       .arg(QDir::cleanPath(folder_.filePath(page.section('#', 0, 0)))));
    // Apart from the view, which would lay it out again for each cell of a table.
    auto* document = new QTextDocument(text_);
    document->setUndoRedoEnabled(false);
    document->setDefaultFont(text_->font());
    document->setMarkdown(markdown, QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) |
                                        QTextDocument::MarkdownNoHTML);
    fitPage(*document);
    const QPointer earlier = text_->document();
    text_->setDocument(document);
    delete earlier;
    scrollTo(page.section('#', 1), word);
}

void ManualWindow::follow(const QUrl& link) {
    if (!link.isRelative()) {
        QDesktopServices::openUrl(link);
        return;
    }
    const QUrl target = QUrl(visited_.back()).resolved(link);
    if (target.path().endsWith(".md"))
        showPage(target.toString());
    else
        QDesktopServices::openUrl(QUrl::fromLocalFile(folder_.absoluteFilePath(target.path())));
}

void ManualWindow::fitPage(QTextDocument& document) const {
    const QDir folder = QFileInfo(folder_.filePath(visited_.back().section('#', 0, 0))).dir();
    QTextCursor edit(&document);
    edit.beginEditBlock();
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QList<QTextFragment> fragments;
        for (auto part = block.begin(); !part.atEnd(); ++part)
            fragments << part.fragment();
        for (const QTextFragment& fragment : fragments)
            fitFragment(document, fragment, folder);
        if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 1) {
            format.setTopMargin(18);
            QTextCursor(block).setBlockFormat(format);
        }
    }
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorder(1);
            format.setBorderBrush(colors::line);
            format.setCellPadding(4);
            format.setBottomMargin(10);
            table->setFormat(format);
        }
    }
    edit.endEditBlock();
    document.setDocumentMargin(12);
}

void ManualWindow::scrollTo(const QString& anchor, const QString& word) {
    QTextDocument& document = *text_->document();
    QTextCursor place(&document);
    for (QTextBlock block = document.begin(); block.isValid() && place.atStart(); block = block.next())
        if (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == anchor)
            place = QTextCursor(block);
    constexpr auto exactly = QTextDocument::FindCaseSensitively | QTextDocument::FindWholeWords;
    for (QTextCursor found = document.find(word, place, exactly); !found.isNull();
         found = document.find(word, found, exactly)) {
        if (found.charFormat().fontFixedPitch() || found.charFormat().hasProperty(QTextFormat::FontFamilies)) {
            place = found;
            break;
        }
    }
    text_->moveCursor(QTextCursor::End); // The page is laid out only as far as it has been looked at.
    text_->setTextCursor(place);
    QScrollBar* bar = text_->verticalScrollBar();
    bar->setValue(bar->value() + text_->cursorRect().top() - (place.hasSelection() ? 90 : 14));
}

} // namespace stirrup
