#pragma once

#include <QImage>
#include <QProcess>
#include <QTemporaryDir>

namespace stirrup {

/// A video that ffmpeg encodes, in the format of its file's extension. The file is replaced only by `finish`.
/// Each step throws FileError.
class VideoFile {
public:
    VideoFile(const QString& path, int framesPerSecond);
    ~VideoFile();

    /// The path of ffmpeg.
    static QString findEncoder();

    /// Later frames are scaled to the size of the first.
    void add(const QImage& frame);
    void finish();

private:
    [[noreturn]] void fail();

    QString path_;
    int framesPerSecond_;
    QString program_;
    QTemporaryDir folder_; ///< Beside the file, so that the video need only be renamed.
    QProcess encoder_;
    QSize size_;
};

} // namespace stirrup
