#include "editors/exchange/video_file.h"

#include "core/assets/files.h"
#include "core/assets/system_files.h"

#include <QFileInfo>
#include <QStandardPaths>

namespace stirrup {

namespace {

constexpr int longestWaitForEncoder = 120'000; // In milliseconds.

} // namespace

QString VideoFile::findEncoder() {
    QString program = QStandardPaths::findExecutable("ffmpeg");
    if (program.isEmpty())
        throw FileError("a video needs the program ffmpeg, which was not found. Install it (on Windows: winget install "
                        "ffmpeg. On Debian: apt install ffmpeg), and see that it is on the PATH.");
    return program;
}

VideoFile::VideoFile(const QString& path, int framesPerSecond)
    : path_(QFileInfo(path).absoluteFilePath()), framesPerSecond_(framesPerSecond), program_(findEncoder()),
      folder_(QFileInfo(path).absolutePath() + "/.video-XXXXXX") {
    if (!QStringList{"mp4", "mov", "mkv", "webm", "gif"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive))
        throw FileError("a video's name ends in .mp4, .mov, .mkv, .webm or .gif. Give it one of those.");
    if (!folder_.isValid())
        throw FileError("the video cannot be written. Check that its folder is there, and can be written to.");
}

VideoFile::~VideoFile() {
    encoder_.kill();
    encoder_.waitForFinished();
}

void VideoFile::fail() {
    encoder_.closeWriteChannel();
    encoder_.waitForFinished(2000);
    const QString said = QString::fromUtf8(encoder_.readAllStandardError()).trimmed().section('\n', 0, 0);
    throw FileError("ffmpeg could not make the video: " +
                    (said.isEmpty() ? encoder_.errorString() : said).toStdString());
}

void VideoFile::add(const QImage& frame) {
    if (size_.isEmpty()) {
        size_ = frame.size();
        // Most players need 4:2:0, and that needs even sides.
        const QString filter = path_.endsWith(".gif", Qt::CaseInsensitive)
                                   ? "fps=25,split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1"
                                   : "crop=trunc(iw/2)*2:trunc(ih/2)*2,format=yuv420p";
        encoder_.setWorkingDirectory(folder_.path());
        encoder_.start(program_, {"-loglevel", "error", "-f", "rawvideo", "-pixel_format", "rgb0", "-video_size",
                                  QString("%1x%2").arg(size_.width()).arg(size_.height()), "-framerate",
                                  QString::number(framesPerSecond_), "-i", "pipe:0", "-vf", filter,
                                  "video." + QFileInfo(path_).suffix()});
        if (!encoder_.waitForStarted())
            fail();
    }
    const QImage pixels = frame.scaled(size_).convertToFormat(QImage::Format_RGBX8888);
    if (encoder_.state() != QProcess::Running)
        fail();
    encoder_.write(reinterpret_cast<const char*>(pixels.constBits()), pixels.sizeInBytes());
    while (encoder_.bytesToWrite() > 0)
        if (!encoder_.waitForBytesWritten(longestWaitForEncoder))
            fail();
}

void VideoFile::finish() {
    if (size_.isEmpty())
        throw FileError("there is nothing to record. Play something first, or choose a take that has some length.");
    encoder_.closeWriteChannel();
    encoder_.waitForFinished(longestWaitForEncoder);
    if (encoder_.state() != QProcess::NotRunning || encoder_.exitStatus() != QProcess::NormalExit ||
        encoder_.exitCode() != 0)
        fail();
    const QString made = folder_.filePath("video." + QFileInfo(path_).suffix());
    refuseIfUnwritten(moveFile(toPath(made.toStdString()), toPath(path_.toStdString())));
}

} // namespace stirrup
