#include "app/devices/speaker.h"
#include "app/devices/sdl_lock.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace stirrup {
namespace {

constexpr int sampleRate = 48'000;
constexpr size_t mostVoices = 32;
constexpr Uint32 longestSound = 120; // In seconds.

/// Empty if SDL cannot read it.
std::vector<float> decode(const std::string& wav) {
    SDL_AudioSpec format{};
    Uint8* data = nullptr;
    Uint32 size = 0;
    if (!SDL_LoadWAV_RW(SDL_RWFromConstMem(wav.data(), static_cast<int>(wav.size())), 1, &format, &data, &size))
        return {};
    const std::unique_ptr<Uint8, void (*)(Uint8*)> owner(data, SDL_FreeWAV);
    const std::unique_ptr<SDL_AudioStream, void (*)(SDL_AudioStream*)> stream(
        SDL_NewAudioStream(format.format, format.channels, format.freq, AUDIO_F32SYS, 2, sampleRate),
        SDL_FreeAudioStream);
    const Uint64 frameSize = Uint64{format.channels} * SDL_AUDIO_BITSIZE(format.format) / 8;
    const auto kept = static_cast<int>(std::min<Uint64>(size, frameSize * format.freq * longestSound));
    if (!stream || SDL_AudioStreamPut(stream.get(), data, kept) != 0 || SDL_AudioStreamFlush(stream.get()) != 0)
        return {};
    const int available = SDL_AudioStreamAvailable(stream.get());
    std::vector<float> samples(available / sizeof(float));
    SDL_AudioStreamGet(stream.get(), samples.data(), available);
    return samples;
}

} // namespace

Speaker::~Speaker() {
    const std::scoped_lock lock(sdlLock);
    if (device_ != 0)
        SDL_CloseAudioDevice(device_);
    if (isStarted_)
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

bool Speaker::open() {
    if (std::exchange(hasTried_, true))
        return device_ != 0;
    const std::scoped_lock lock(sdlLock);
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    isStarted_ = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    const auto fill = [](void* speaker, Uint8* bytes, int size) {
        static_cast<Speaker*>(speaker)->mix({reinterpret_cast<float*>(bytes), size / sizeof(float)});
    };
    const SDL_AudioSpec wanted{
        .freq = sampleRate, .format = AUDIO_F32SYS, .channels = 2, .samples = 512, .callback = fill, .userdata = this};
    // Opening one that is not there has ALSA print a page of errors.
    device_ = isStarted_ && SDL_GetNumAudioDevices(0) != 0 ? SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0) : 0;
    if (device_ != 0)
        SDL_PauseAudioDevice(device_, 0);
    return device_ != 0;
}

void Speaker::mix(std::span<float> out) {
    std::ranges::fill(out, 0.0F);
    for (Voice& voice : voices_) {
        const Samples& samples = *voice.samples;
        for (size_t at = 0; at + 1 < out.size() && 2 * static_cast<size_t>(voice.place) + 3 < samples.size(); at += 2) {
            const auto frame = static_cast<size_t>(voice.place);
            const auto share = static_cast<float>(voice.place - static_cast<double>(frame));
            for (size_t ear = 0; ear < 2; ++ear)
                out[at + ear] +=
                    std::lerp(samples[2 * frame + ear], samples[2 * frame + 2 + ear], share) * voice.gains[ear];
            voice.place += voice.pitch;
        }
    }
    for (float& sample : out)
        sample = std::isnan(sample) ? 0 : std::clamp(sample, -1.0F, 1.0F);
}

bool Speaker::play(const std::shared_ptr<const std::string>& wav, double left, double right, double pitch) {
    if (!wav || !open())
        return false;
    std::erase_if(decoded_, [](const auto& entry) { return entry.first.use_count() == 1; });
    std::shared_ptr<const Samples>& samples = decoded_[wav];
    if (!samples)
        samples = std::make_shared<Samples>(decode(*wav));
    SDL_LockAudioDevice(device_);
    std::erase_if(voices_,
                  [](const Voice& voice) { return 2 * static_cast<size_t>(voice.place) + 3 >= voice.samples->size(); });
    if (voices_.size() == mostVoices)
        voices_.erase(voices_.begin());
    voices_.push_back({samples, 0, pitch, {static_cast<float>(left), static_cast<float>(right)}});
    SDL_UnlockAudioDevice(device_);
    return !samples->empty();
}

} // namespace stirrup
