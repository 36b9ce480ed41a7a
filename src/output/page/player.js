// Plays the picture. A shape with data-from is visible from that frame until its data-until, and
// each item of #frames says what happens in one frame.
'use strict';

const byId = (id) => document.getElementById(id);
const captions = Array.from(byId('frames').children, (item) => item.textContent);
const last = captions.length - 1;
const shapes = Array.from(document.querySelectorAll('[data-from]'),
                          (element) => ({
                              element,
                              from : Number(element.dataset.from),
                              until : Number(element.dataset.until || Infinity),
                              isOn : !element.classList.contains('off'),
                          }));

// A few frames get time to be read. Many are played within half a minute.
const usualRate = last < 24 ? 0.8 : Math.max(5, last / 30);
const FRAMES_PER_SECOND = {
    Slow : Math.min(2, usualRate / 2),
    Normal : usualRate,
    Fast : 4 * usualRate
};

let frame = last;
let timer = null;

function show(wanted) {
    frame = Math.max(0, Math.min(last, wanted));
    for (const shape of shapes) {
        const isOn = shape.from <= frame && frame < shape.until;
        if (isOn !== shape.isOn) {
            shape.element.classList.toggle('off', !isOn);
            shape.isOn = isOn;
        }
    }
    byId('slider').value = frame;
    byId('status').textContent = captions[frame];
}

function pause() {
    clearInterval(timer);
    timer = null;
    byId('play').textContent = 'Play';
}

function play() {
    const rate = FRAMES_PER_SECOND[byId('speed').value];
    const stride = Math.ceil(rate / 30);
    pause();
    show(frame === last ? 0 : frame);
    byId('play').textContent = 'Pause';
    timer = setInterval(() => {
        show(frame + stride);
        if (frame === last) {
            pause();
        }
    }, 1000 * stride / rate);
}

function goTo(wanted) {
    pause();
    show(wanted);
}

const toggle = () => timer === null ? play() : pause();
const back = () => goTo(frame - 1);
const step = () => goTo(frame === last ? 0 : frame + 1);

// Page Up and Page Down are what a presenter's remote control sends.
const KEYS = {
    ' ' : toggle,
    ArrowLeft : back,
    PageUp : back,
    ArrowRight : step,
    PageDown : step,
    Home : () => goTo(0),
    End : () => goTo(last),
};

function onKey(event) {
    const isTheirs = event.altKey || event.ctrlKey || event.metaKey || event.target.id === 'speed';
    if (event.key in KEYS && !isTheirs) {
        event.preventDefault();
        KEYS[event.key]();
    }
}

byId('play').addEventListener('click', toggle);
byId('back').addEventListener('click', back);
byId('step').addEventListener('click', step);
byId('slider').addEventListener('input', (event) => goTo(Number(event.target.value)));
byId('speed').addEventListener('change', () => timer !== null && play());
document.addEventListener('keydown', onKey);
byId('slider').max = last;
byId('player').hidden = false;
show(last);
