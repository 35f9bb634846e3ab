#pragma once

#include "editors/document/document.h"
#include "editors/level/handles.h"
#include "editors/services/services.h"

class QKeyEvent;
class QMouseEvent;
class QWidget;

namespace stirrup {

/// Edits the running level with the mouse, in a widget that shows it through `camera()`.
/// While it is active it takes that widget's keyboard and mouse; a pad plays on.
class LevelTool : public QObject {
    Q_OBJECT
public:
    LevelTool(const Services& services, QWidget& surface);

    bool isActive() const { return isActive_; }
    /// A project with no level gets one.
    void setActive(bool isActive);

    /// Adds an object in the middle of the view, and selects it.
    void add(std::string_view type);

    OrbitCamera camera() const;
    void draw(Drawing& drawing) const;
    /// What the mouse can do now.
    QString hint() const;

    /// The selected object's extent, where it is now.
    std::optional<OrientedBox> selection() const;

signals:
    void playRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Drag {
        HeldObject held;
        Handle handle;
        QPointF from;
        int gesture;
        bool hasMoved = false;
    };

    struct Pick {
        int object;
        Vec3 point;
    };

    const Stage& stage() const { return *services_.preview.definitions().stage; }
    /// Null while it has an error: what is drawn is then an older version.
    const Asset* editableLevel() const;
    std::optional<Pick> pick(QPointF pixel) const;
    OrientedBox extentOf(int object) const;
    /// Aims the camera at the player, and forgets a selection that was made in another level.
    void enterLevel();
    void select(int object);
    void followFocus(QWidget* focus);
    void append(Json object);
    void store(Json object, int gesture = 0);
    void press(const QMouseEvent& event);
    void dragTo(const QMouseEvent& event);
    bool handleKey(const QKeyEvent& event);

    Services services_;
    QWidget& surface_;
    bool isActive_ = false;
    OrbitCamera camera_;
    std::shared_ptr<const Stage> shown_; ///< As of the last tick.
    int selected_ = -1;
    size_t objectCount_ = 0;
    std::optional<Drag> drag_;
    QPointF lastMouse_;
    bool isDoubleClick_ = false;
};

} // namespace stirrup
